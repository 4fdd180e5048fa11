import { existsSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { lineOf, readTraces } from "../../../packages/games/src/trail/testing/replay-trace.ts";
import { OUTFITTING, recordsIn, sandbox, typed } from "./parlor.ts";

const TRACES = readTraces(
  new URL("../../../packages/games/src/trail/fixtures/traces.jsonl", import.meta.url),
);
const ONE_OF_EACH_FAMILY = [
  ...new Map(TRACES.map((trace) => [trace.id.split("-")[0], trace])).values(),
];

test.each(ONE_OF_EACH_FAMILY)("$id replays through --draws", ({ random, steps, end }) => {
  const { records, path } = sandbox();
  writeFileSync(path("draws.json"), JSON.stringify(random));
  const game = records(["trail", "--rules", "1975", "--draws", "draws.json"], steps.map(lineOf));
  const { outcome, date, oxen: _oxen, ...figures } = end;
  expect(game.map(({ prompt }) => prompt?.id)).toEqual([...steps.map(({ ask }) => ask), undefined]);
  expect(game.at(-1)).toMatchObject({
    prompt: null,
    view: figures,
    outcome: { id: outcome, ...(date && { date }) },
  });
});

test("there is one record at the start, and one for every line", () => {
  const lines = ["", "help", "hint", "undo", "x".repeat(5000), "NO", "undo", "redo", "quit"];
  const game = sandbox().records(["trail"], lines);
  expect(game.map(({ refusal }) => refusal !== null)).toEqual([
    false,
    true,
    false,
    false,
    true,
    true,
    false,
    false,
    false,
    false,
  ]);
  expect(game[0].prompt).toMatchObject({ id: "instructions", choices: ["yes", "no"] });
  expect(game[5].refusal).toContain("4096");
  expect(game.slice(6).map(({ prompt }) => prompt.id)).toEqual([
    "name_party",
    "instructions",
    "name_party",
    "name_party",
  ]);
});

test("a program can play the modern trail to a score, a line at a time", async () => {
  const { nextRecord, send } = sandbox().start(["trail", "--json", "--seed", "west"]);
  let record = await nextRecord();
  for (const line of OUTFITTING) record = await send(line);
  expect(record.view).toMatchObject({ turn: 0, food: 200, bullets: 2500, cash: 70 });
  while (!record.outcome) {
    record = await send(record.prompt.choices.at(-1));
    expect(record.refusal).toBeNull();
  }
  expect(record.text.join(" ")).toMatch(/Ada, Bo, .* Score: [\d,]+/);
  expect((await send("1")).refusal).toBe("The game is over.");
  expect((await send("undo")).outcome).toBeNull();
});

test("a script from Windows reads like any other", () => {
  const { run, records } = sandbox();
  const args = ["trail", "--seed", "s"];
  const input = Buffer.from(`\uFEFF${OUTFITTING.join("\r\n")}`, "utf16le");
  expect(recordsIn(run([...args, "--json"], input).stdout)).toEqual(records(args, OUTFITTING));
});

test("piped text is plain, fits 80 columns, and is not saved", () => {
  const { run, path } = sandbox();
  const { stdout, status } = run(["trail"], typed(["yes", ...OUTFITTING.slice(1), "\x1b[2J"]));
  expect(status).toBe(0);
  expect(stdout).toContain("  1. Hunt");
  expect(stdout).not.toContain("\x1b");
  expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
  expect(existsSync(path("home"))).toBe(false);
});

test("the 1975 edition speaks in capitals", () => {
  expect(sandbox().run(["trail", "--rules", "1975"], "n\n199\n").stdout).toContain(
    "GOES FOR UNDER $200",
  );
});

test("bad draws are refused with the file, line and cause", () => {
  const { run, path } = sandbox();
  writeFileSync(path("draws.json"), '[0.5,\n"half"]');
  expect(run(["trail", "--draws", "draws.json"])).toMatchObject({
    status: 1,
    stderr: 'parlor: draws.json:2:1: item 2 should be number, not "half"\n',
  });
});

test("keys plays in words", () => {
  const game = sandbox().records(["keys"], ["up", "UP", "up", "e", "left"]);
  expect(game[3].refusal).toBe("That is the top edge of the board.");
  expect(game.at(-1).view).toEqual({ letter: "B", column: 3, row: 0 });
});
