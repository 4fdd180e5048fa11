import { execFileSync, spawnSync } from "node:child_process";
import { expect, onTestFinished } from "vitest";
import { MAIN, sandbox } from "./parlor.ts";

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
  const press = (...keys) => tmux("send-keys", ...keys);
  const shows = (text) => expect.poll(() => screen()).toMatch(text);
  const enter = (line) => {
    if (line !== "") press("-l", "--", line);
    press("Enter");
  };
  enter(`parlor() { "${process.execPath}" "${MAIN}" "$@"; }; clear; echo ready`);
  await shows(/^ready/m);
  return { ...box, tmux, screen, press, enter, shows };
}
