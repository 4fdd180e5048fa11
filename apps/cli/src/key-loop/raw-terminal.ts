import { EventEmitter, on, once } from "node:events";
import { constants } from "node:os";
import { emitKeypressEvents, type Key as Keypress } from "node:readline";
import { watchForRepeats } from "../terminal/repeats.ts";
import { isEnter, type Key } from "./key.ts";

const STOPPING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
const ENTER_SCREEN = "\x1b[?1049h\x1b[?25l";
const LEAVE_SCREEN = "\x1b[0m\x1b[?25h\x1b[?1049l";
const HOME = "\x1b[H";
const CLEAR_LINE = "\x1b[2K";
const CLEAR_BELOW = "\x1b[J";

export interface RawTerminal {
  keys(): AsyncIterable<Key>;
  /** Settles on Ctrl-C, a signal or the end of input, even while a bot is thinking. */
  readonly interrupted: Promise<unknown>;
  /** Replaces the frame. Each line must fit the width. */
  draw(lines: readonly string[]): void;
  interrupt(): void;
  restore(): void;
}

function keyOf(text: string | undefined, key: Keypress): Key {
  const isControl = Boolean(key.ctrl || key.meta) && key.name !== "escape";
  const typed = isControl || text === undefined || /\p{Cc}/u.test(text) ? "" : text;
  return {
    name: key.name ?? typed.toLowerCase(),
    text: typed,
    isControl,
    isShifted: Boolean(key.shift),
  };
}

/** Takes over the terminal, and gives it back on quit, signal and crash alike. */
export function takeTerminal(redraw: () => void): RawTerminal {
  const { stdin, stdout } = process;
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  const isRepeat = watchForRepeats();
  const keys = new EventEmitter();
  let isTaken = false;

  function setTaken(taken: boolean): void {
    if (taken === isTaken) return;
    isTaken = taken;
    if (!stdin.destroyed) stdin.setRawMode(taken);
    stdout.write(taken ? ENTER_SCREEN : LEAVE_SCREEN);
  }

  /** Raw mode turns off the terminal's own handling of these keys. */
  function onKeypress(text: string | undefined, key: Keypress): void {
    const pressed = keyOf(text, key);
    if (!isRepeat(isEnter(pressed) ? "enter" : "other")) keys.emit("key", pressed);
    if (key.ctrl && (key.name === "c" || key.name === "d")) interrupt();
    if (key.ctrl && key.name === "z" && process.platform !== "win32") {
      setTaken(false);
      // This stops the whole foreground group, and returns once the shell has continued it.
      process.kill(0, "SIGTSTP");
      setTaken(true);
    }
  }

  function onSignal(signal: NodeJS.Signals): void {
    process.exitCode = 128 + constants.signals[signal];
    interrupt();
  }

  function restore(): void {
    setTaken(false);
    stdin.removeAllListeners("keypress").pause();
    stdout.off("resize", redraw);
    for (const signal of STOPPING_SIGNALS) process.off(signal, onSignal);
  }

  emitKeypressEvents(stdin);
  const queue = on(keys, "key");
  stdin.on("keypress", onKeypress).once("end", interrupt).resume();
  stdout.on("resize", redraw);
  for (const signal of STOPPING_SIGNALS) process.on(signal, onSignal);
  // The monitor runs before a crash is reported, so the report lands on the ordinary screen.
  process.once("uncaughtExceptionMonitor", restore).once("exit", restore);
  setTaken(true);

  return {
    restore,
    interrupt,
    interrupted: once(interruption.signal, "abort"),
    async *keys() {
      for await (const [key] of queue) yield key;
    },
    draw(lines) {
      if (!isTaken) return;
      const rows = lines.slice(0, stdout.rows || lines.length).map((line) => CLEAR_LINE + line);
      // Clearing below before the last row, not after it, spares a full-width row's last cell.
      const last = CLEAR_BELOW + (rows.pop() ?? "");
      stdout.write(HOME + [...rows, last].join("\r\n"));
    },
  };
}
