import { writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { sandbox } from "./parlor.ts";
import { hasTmux, terminal } from "./tmux.ts";

/** Thirty flags to turn on and off at will, all of which the win needs. */
function hugeWorld() {
  const flags = Array.from({ length: 30 }, (_, n) => `f${n}`);
  const rules = flags.flatMap((flag) => [
    { instead: `say ${flag}`, if: { flag }, clear: flag },
    { instead: `say ${flag}`, set: flag },
  ]);
  return JSON.stringify({
    rooms: { hall: {} },
    flags,
    rules: [...rules, { instead: "sing", if: { flag: flags }, end: "won" }],
  });
}

test("a dead end is a fault, and the walkthrough wins in the real game", () => {
  const { run, records } = sandbox();
  const { status, stdout } = run(["adventure", "check", "cloak", "--json"]);
  const report = JSON.parse(stdout);
  expect(status).toBe(1);
  expect(report).toMatchObject({
    winnable: "yes",
    deadEnds: "found",
    deadEnd: { length: 2 },
    problems: [],
  });
  expect(records(["adventure", "cloak"], report.walkthrough).at(-1).outcome).toEqual({ id: "won" });
  expect(records(["adventure", "cloak"], [...report.deadEnd, "hint"]).at(-1).text).toEqual([
    "Hint: This can no longer be won; undo one move.",
  ]);
});

test.each(["rhubarb", "cave"])("%s passes", (name) => {
  const { status, stdout } = sandbox().run(["adventure", "check", name]);
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/It can be won.*can never get stuck/s),
  ]);
});

test("the verdict is the last thing printed, below the walkthrough", () => {
  const { stdout } = sandbox().run(["adventure", "check", "cloak"]);
  expect(stdout).toMatch(/^A walkthrough:\n {2}west\. /);
  expect(stdout.trimEnd().split("\n").slice(-3)).toEqual([
    "It can be won, in 5 moves.",
    expect.stringMatching(/^The player can get stuck, in 2 moves/),
    "No room, thing, rule or point was found to be out of reach.",
  ]);
});

test("problems are told with their file and line", () => {
  const { run, path } = sandbox();
  writeFileSync(
    path("w.yaml"),
    "rooms: { hall: {} }\nrules:\n  - { instead: sing, end: won }\n  - { instead: sing, say: No. }\n",
  );
  writeFileSync(path("w.txt"), "look\nsnig\n");
  const { status, stdout } = run(["adventure", "check", "w.yaml", "--walkthrough", "w.txt"]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/^w.txt:2: The walkthrough does not win/m);
  expect(stdout).toMatch(/^w.yaml:4: The rule 'instead: sing' never fires/m);
});

test("a search that is cut short says so, with a status of its own", () => {
  const { run, path } = sandbox();
  writeFileSync(path("w.yaml"), hugeWorld());
  const { status, stdout } = run(["adventure", "check", "w.yaml", "--seconds", "1", "--json"]);
  expect([status, JSON.parse(stdout).deadEnds]).toEqual([3, "unknown"]);
});

test("the computer can play a world", () => {
  const { stdout } = sandbox().run(["simulate", "adventure", "cloak", "--games", "2", "--json"]);
  expect(JSON.parse(stdout).outcomes).toEqual({ won: 2 });
});

describe.skipIf(!hasTmux)("at a terminal", () => {
  test("a long search shows its progress", async () => {
    const { enter, shows, path } = await terminal();
    writeFileSync(path("w.yaml"), hugeWorld());
    enter("parlor adventure check w.yaml --seconds 20");
    await shows(/Looking for .*: [\d,]+ states, \d+ of 20 s/);
  });
});

test("a flag is never silently lost between the game and its subcommand", () => {
  const { run, path } = sandbox();
  const rules = [{ instead: "sing", if: { chance: 50 }, end: "won" }];
  writeFileSync(path("w.yaml"), JSON.stringify({ rooms: { hall: {} }, rules }));
  expect(run(["adventure", "check", "w.yaml", "--chance", "never"]).stdout).toMatch(
    /cannot be won/,
  );
  expect(run(["adventure", "--chance", "never", "check", "w.yaml"]).status).toBe(2);
});
