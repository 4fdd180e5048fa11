import { showStatus } from "./output.ts";

export interface Progress {
  advance(done: number): void;
  end(): void;
}

const BAR_WIDTH = 24;
const REDRAW_MS = 100;

/** A bar on standard error, drawn only on a terminal and only once the work proves long. */
export function showProgress(total: number, noun: string): Progress {
  const isShown = process.stderr.isTTY && process.env.TERM !== "dumb";
  let drawnAt = performance.now();
  return {
    advance(done) {
      if (!isShown || performance.now() - drawnAt < REDRAW_MS) return;
      drawnAt = performance.now();
      const bar = "#".repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, "-");
      const line = `[${bar}] ${done} of ${total} ${noun}`;
      showStatus(line.slice(0, (process.stderr.columns || 80) - 1));
    },
    end: () => showStatus(""),
  };
}
