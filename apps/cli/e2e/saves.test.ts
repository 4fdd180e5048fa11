import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { OUTFITTING, recordsIn, sandbox, typed } from "./parlor.ts";

test("a resumed game goes on exactly as an unbroken one, redo included", () => {
  const { records } = sandbox();
  const first = [...OUTFITTING, "hunt", "BANG @1.5", "3", "undo"];
  const rest = ["redo", "hint", "2", "2", "3"];
  const unbroken = records(["trail", "--seed", "s"], [...first, ...rest]);
  records(["trail", "--seed", "s", "--save", "game.json"], first);
  expect(records(["resume", "game.json"], rest).slice(1)).toEqual(unbroken.slice(-rest.length));
});

test("a long script is saved whole", () => {
  const { records, path } = sandbox();
  records(["keys", "--save", "game.json"], Array(20_000).fill("next"));
  expect(JSON.parse(readFileSync(path("game.json"), "utf8")).moves).toHaveLength(20_000);
});

test("save keeps a piped game in the data folder, where saves and resume find it", () => {
  const { run, records } = sandbox();
  expect(run(["resume"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("no saved games"),
  });
  run(["trail"], typed([...OUTFITTING, "save"]));
  run(["keys"], typed(["save", "next", "save copy.json", "next"]));
  expect(run(["saves"]).stdout).toMatch(/Keys: C is in .*Ada's party, mile 0/s);
  expect(records(["resume"])[0].view.letter).toBe("C");
  expect(records(["resume", "copy.json"])[0].view.letter).toBe("B");
});

test("replay prints the whole game, from a file or from standard input", () => {
  const { run, path } = sandbox();
  run(["trail", "--save", "game.json"], typed([...OUTFITTING, "hunt", "BANG @1"]));
  const { stdout } = run(["replay", "game.json"]);
  expect(stdout).toMatch(
    /Independence.*> Ada, Bo.*> 250.*March 29.*> BANG @1\nOne clean shot! Ada/s,
  );
  expect(run(["replay", "-"], readFileSync(path("game.json"))).stdout).toBe(stdout);
});

const GOOD = { formatVersion: 1, game: "keys", rulesVersion: 1, options: {}, seed: "s", moves: [] };
const UP = { kind: "go", direction: "up" };

test.each([
  ["cut short", JSON.stringify(GOOD).slice(0, -3), "game.json:1:"],
  ["of a newer format", { ...GOOD, formatVersion: 2 }, "newer Parlor"],
  ["of newer rules", { ...GOOD, rulesVersion: 2 }, "newer Parlor"],
  ["of an unknown game", { ...GOOD, game: "\x1b[2Jchess" }, "no game called"],
  ["with a strange move", { ...GOOD, moves: [{ kind: "fly" }] }, "in move 1"],
  ["with an illegal move", { ...GOOD, moves: [UP, UP, UP] }, "move 3 is against the rules"],
])("a save %s is refused with the reason, and left alone", (_name, content, reason) => {
  const { run, path, folder } = sandbox();
  const text = typeof content === "string" ? content : JSON.stringify(content);
  writeFileSync(path("game.json"), text);
  for (const args of [
    ["resume", "game.json"],
    ["keys", "--save", "game.json"],
  ]) {
    const { status, stderr } = run(args, "next\n");
    expect([status, stderr.trim().split("\n").length, stderr.includes("\x1b")]).toEqual([
      1,
      1,
      false,
    ]);
    expect(stderr).toContain(reason);
  }
  expect(readFileSync(path("game.json"), "utf8")).toBe(text);
  expect(readdirSync(folder)).toEqual(["game.json"]);
});

test("a new game does not replace an old one", () => {
  const { run } = sandbox();
  run(["keys", "--save", "game.json"], "next\n");
  expect(run(["keys", "--save", "game.json"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("parlor resume game.json"),
  });
});

test("a copy is never written over", () => {
  const game = sandbox().records(["keys"], ["save", "save copy.json", "save copy.json"]);
  expect(game.map(({ refusal }) => refusal)).toEqual([
    null,
    null,
    null,
    expect.stringContaining("already exists"),
  ]);
});

test("a save past the limit is refused unread", () => {
  const { run, path } = sandbox();
  writeFileSync(path("huge.json"), "");
  truncateSync(path("huge.json"), 65 * 2 ** 20);
  expect(run(["resume", "huge.json"]).stderr).toContain("limit of 16 MB");
});

test("when the save's folder goes away, play goes on and the save catches up", async () => {
  const { start, run, path } = sandbox();
  mkdirSync(path("stick"));
  const { child, nextRecord, send } = start(["keys", "--json", "--save", "stick/game.json"]);
  await nextRecord();
  rmSync(path("stick"), { recursive: true });
  const warning = once(child.stderr, "data");
  await send("next");
  expect(String(await warning)).toContain("cannot write stick/game.json");
  mkdirSync(path("stick"));
  child.stdin.end();
  expect(await once(child, "exit")).toEqual([0, null]);
  expect(recordsIn(run(["resume", "stick/game.json", "--json"]).stdout)[0].view.letter).toBe("B");
});
