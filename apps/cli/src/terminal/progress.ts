import { showStatus } from "./output.ts";

export interface Activity {
  /** `describe` is called only when the line is due to be drawn again. */
  show(describe: () => string): void;
  end(): void;
}

export interface Progress {
  advance(done: number): void;
  end(): void;
}

const BAR_WIDTH = 24;
const REDRAW_MS = 100;

/** A line on standard error, drawn only on a terminal and only once the work proves long. */
export function showActivity(): Activity {
  const isShown = process.stderr.isTTY && process.env.TERM !== "dumb";
  let drawnAt = performance.now();
  return {
    show(describe) {
      if (!isShown || performance.now() - drawnAt < REDRAW_MS) return;
      drawnAt = performance.now();
      showStatus(describe().slice(0, (process.stderr.columns || 80) - 1));
    },
    end: () => showStatus(""),
  };
}

export function showProgress(total: number, noun: string): Progress {
  const { show, end } = showActivity();
  const bar = (done: number): string =>
    "#".repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, "-");
  return { advance: (done) => show(() => `[${bar(done)}] ${done} of ${total} ${noun}`), end };
}
