import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { sandbox, typed } from "./parlor.ts";
import { hasTmux, terminal } from "./tmux.ts";

const inGames = (path) =>
  fileURLToPath(new URL(`../../../packages/games/${path}`, import.meta.url));
const TINY = inGames("src/adventure/scott/fixtures/tiny.dat");
const STUDY = inGames("src/adventure/testing/study.yaml");

test("Cloak of Darkness is won, with one record for each line", () => {
  const lines = ["west", "frob", "hang cloak on hook. east", "", "south then read message"];
  const records = sandbox().records(["adventure", "cloak"], lines);
  expect(records.map(({ refusal }) => refusal !== null)).toEqual([
    false,
    false,
    true,
    false,
    true,
    false,
  ]);
  expect(records[0].prompt).toMatchObject({ id: "command", choices: ["south", "west", "look"] });
  expect(records.at(-1)).toMatchObject({
    prompt: null,
    outcome: { id: "won" },
    view: { score: { points: 2 } },
  });
});

test("with no world named, it plays the large one, whose walkthrough wins", () => {
  const { stdout } = sandbox().run(["adventure"], readFileSync(inGames("worlds/rhubarb.walk")));
  expect(stdout).toMatch(/The Rhubarb Special.*You have won/s);
  expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
});

test("a chain that breaks shows what was done before it", () => {
  const [, record] = sandbox().records(["adventure", STUDY], ["take rope. frob. take scarf"]);
  expect(record).toMatchObject({ text: ["Taken."], refusal: `I don't know the verb "frob".` });
});

test("a save needs no world file, and keeps a question open", () => {
  const { records, path, run } = sandbox();
  writeFileSync(
    path("w.yaml"),
    `\uFEFF${readFileSync(STUDY, "utf8").replaceAll("\n", "\r\n")}`,
    "utf16le",
  );
  records(["adventure", "w.yaml", "--save", "s.json"], ["take rope", "take brass"]);
  rmSync(path("w.yaml"));
  const [opening, answer] = records(["resume", "s.json"], ["key"]);
  expect(opening.text.at(-1)).toBe("Which do you mean, the brass lamp or the brass key?");
  expect(answer.view.inventory.map(({ name }) => name)).toEqual(["brass key", "rope", "hat"]);
  expect(run(["replay", "s.json"]).stdout).toMatch(
    /> take rope\nTaken.\n\n> take brass key\nTaken./,
  );
});

test("a Scott Adams game is saved, resumed in a fresh process, and won", () => {
  const { records } = sandbox();
  records(
    ["adventure", TINY, "--chance", "never", "--save", "s.json"],
    ["n", "get key", "e", "open door"],
  );
  const rest = ["go door", "get pearl", "d", "undo", "d", "w", "s", "drop pearl", "score"];
  expect(records(["resume", "s.json"], rest).at(-1).outcome).toEqual({ id: "won" });
});

test("a cut Scott Adams file is refused with the place", () => {
  const { run, path } = sandbox();
  writeFileSync(path("cut.dat"), readFileSync(TINY, "utf8").slice(0, 300));
  writeFileSync(path("empty.dat"), "");
  expect(run(["adventure", "check", "empty.dat"])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/empty.dat cannot be opened. It is empty. Parlor expected a/),
  });
  const { status, stderr } = run(["adventure", "cut.dat"]);
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^parlor: cut.dat:\d+:\d+: .*action/),
  ]);
});

test("every mistake in a world is listed, and control codes are not let through", () => {
  const { run, path } = sandbox();
  writeFileSync(path("w.yaml"), 'rooms:\n  cellar:\n    exits: { up: celler, down: "\\e[2J" }\n');
  const { status, stderr } = run(["adventure", "w.yaml"]);
  expect(status).toBe(1);
  expect(stderr).toContain("w.yaml:3:18: no room called 'celler'; did you mean 'cellar'?");
  expect(stderr).toMatch(/2 mistakes/);
  expect(stderr).not.toContain("\x1b");
});

test("a mistyped world is met with the nearest", () => {
  expect(sandbox().run(["adventure", "claok"]).stderr).toMatch(/did you mean "cloak"/);
});

test("new writes a world that plays, and never over a file", () => {
  const { run } = sandbox();
  expect(run(["adventure", "new", "my.yaml"]).status).toBe(0);
  expect(run(["adventure", "my.yaml"], typed(["take key"])).stdout).toMatch(/Taken/);
  expect(run(["adventure", "new", "my.yaml"])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/left alone/),
  });
});

test("table gives rooms by events, by name and by ordinal", () => {
  const { stdout } = sandbox().run(["adventure", "table", "cave"]);
  expect(stdout).toContain(
    typed(["room        north   south", "cave mouth  cavern  -", "cavern      -       cave mouth"]),
  );
  expect(stdout).toContain(typed(["room  0  1", "0     1  -", "1     -  0"]));
});

describe.skipIf(!hasTmux)("at a terminal", () => {
  test("there is a status line, completion, history, and a question before quitting", async () => {
    const { enter, press, shows } = await terminal({ columns: 50 });
    enter("parlor adventure cloak");
    await shows(/Foyer of the Opera House +Score 0\/2 +Turns 0/);
    press("-l", "x vel");
    press("Tab");
    await shows(/> x velvet/);
    press("Enter");
    await shows(/Turns 1/);
    press("Up", "Enter");
    await shows(/Turns 2/);
    enter("quit");
    await shows(/Are you sure/);
    enter("y");
    await shows(/Your game is saved/);
  });
});
