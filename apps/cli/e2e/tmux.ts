import { execFileSync, spawnSync } from "node:child_process";
import { expect, onTestFinished } from "vitest";
import { MAIN, sandbox } from "./parlor.ts";

const PAUSE_MS = 900;

export const hasTmux = spawnSync("tmux", ["-V"]).status === 0;

if (!hasTmux && process.env.CI === "true") throw new Error("The terminal tests need tmux.");
if (!hasTmux) console.warn("The terminal tests were skipped: tmux is not installed.");

/** A shell in a real terminal, with `parlor` as a command. */
export async function terminal({ columns = 80, rows = 24, env = "" } = {}) {
  const box = sandbox();
  const tmux = (...args) =>
    execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", box.path("tmux"), ...args], {
      encoding: "utf8",
      env: { PATH: process.env.PATH, PARLOR_HOME: box.path("home"), PS1: "$ ", LANG: "C.UTF-8" },
    });
  tmux(
    "new-session",
    "-d",
    "-x",
    String(columns),
    "-y",
    String(rows),
    "-c",
    box.folder,
    `${env} sh`,
  );
  onTestFinished(() => void tmux("kill-server"));

  const screen = (...flags) => tmux("capture-pane", "-p", ...flags);
  const mash = (...keys) => tmux("send-keys", ...keys);
  let enteredAt = 0;
  /** Parlor ignores an Enter close behind another, so this waits between them. */
  const press = (...keys) => {
    for (const group of keys.includes("Enter") ? keys.map((key) => [key]) : [keys]) {
      const wait = group[0] === "Enter" ? enteredAt + PAUSE_MS - Date.now() : 0;
      if (wait > 0) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
      mash(...group);
      enteredAt = group[0] === "Enter" ? Date.now() : 0;
    }
  };
  async function shows(text) {
    await expect.poll(() => screen()).toMatch(text);
    // On a busy machine, Parlor may only now have read the last key.
    enteredAt &&= Date.now();
  }
  const enter = (line) => {
    if (line !== "") press("-l", "--", line);
    press("Enter");
  };
  enter(`parlor() { "${process.execPath}" "${MAIN}" "$@"; }; clear; echo ready`);
  await shows(/^ready/m);
  return { ...box, tmux, screen, press, mash, enter, shows };
}
