import { counted } from "@parlor/games/frontend";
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

export interface ProgressCount {
  readonly isShown: boolean;
  /** Neither figure is ever taken back: a lower count, or a total of `null`, changes nothing. */
  update(done: number, total: number | null): void;
  end(): void;
}

const BAR_WIDTH = 24;
const SHUTTLE = "####";
const REDRAW_MS = 100;

const canShow = (): boolean => process.stderr.isTTY && process.env.TERM !== "dumb";

const bar = (done: number, total: number): string =>
  "#".repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, "-");

/** With no end in sight, a block goes to and fro. */
function shuttle(step: number): string {
  const room = BAR_WIDTH - SHUTTLE.length;
  return ("-".repeat(room - Math.abs(room - (step % (2 * room)))) + SHUTTLE).padEnd(BAR_WIDTH, "-");
}

/** A line on standard error, drawn only on a terminal and only once the work proves long. */
export function showActivity(): Activity {
  const isShown = canShow();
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
  return {
    advance: (done) => show(() => `[${bar(done, total)}] ${done} of ${total} ${noun}`),
    end,
  };
}

/** Progress for work on other threads. It redraws itself, and its total may come late or never. */
export function showTally(noun: string): ProgressCount {
  const { show, end } = showActivity();
  let [done, total, step] = [0, 0, 0];
  const describe = (): string =>
    total > 0
      ? `[${bar(done, total)}] ${done.toLocaleString("en-US")} of ${counted(total, noun)}`
      : `[${shuttle(step++)}] ${counted(done, noun)} so far`;
  const timer = setInterval(() => show(describe), 1.5 * REDRAW_MS).unref();
  // Otherwise the shell's prompt would follow the bar on its line.
  function interrupt(): void {
    end();
    process.exit(130);
  }
  if (canShow()) process.prependOnceListener("SIGINT", interrupt);
  return {
    isShown: canShow(),
    update(doneNow, totalNow) {
      done = Math.max(done, doneNow);
      total = Math.max(total, totalNow ?? 0);
    },
    end() {
      clearInterval(timer);
      process.off("SIGINT", interrupt);
      end();
    },
  };
}
