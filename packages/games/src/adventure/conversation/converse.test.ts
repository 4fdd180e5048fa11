import { describe, expect, test } from "vitest";
import { playerOf, STUDY } from "../testing/player.ts";

describe("a save keeps the dialogue", () => {
  test.each([
    [["x rope"], "take it"],
    [["open box", "take coin"], "again"],
    [["take brass"], "key"],
    [["put rope in nii"], "oops niche"],
    [["z", "save", "d"], "restore"],
    [["z", "restart"], "yes"],
    [["hint"], "hint"],
    [["x rope", "x scarf", "undo"], "take it"],
  ])("%j, then %s", async (before, line) => {
    const unbroken = playerOf(STUDY);
    await unbroken.type(...before);
    const resumed = unbroken.resumed();
    const reply = await unbroken.reply(line);
    expect(reply.kind).toBe("told");
    expect(await resumed.reply(line)).toEqual(reply);
  });
});

test("undo restores chance, and works after the end", async () => {
  const player = playerOf(STUDY);
  const jumps = Array(12).fill("jump").join(".");
  const first = await player.type(jumps);
  expect(first).toMatch(/ceiling/);
  expect(first).toMatch(/come down/);
  await player.type("hit troll");
  expect(player.outcome()).toBe("lost");
  await player.type(...Array(13).fill("undo"));
  expect(await player.type(jumps)).toBe(first);
});

test.each([
  ["never", "You jump, and come down again."],
  ["always", "You reach the ceiling."],
])("chance can be %s", async (chance, answer) => {
  expect(await playerOf(STUDY, { chance }).type("jump. g. g. g")).toBe(
    Array(4).fill(answer).join("\n"),
  );
});

test("quit asks first, unless it is slashed or the game is over", async () => {
  const player = playerOf(STUDY);
  expect(await player.type("q")).toMatch(/Are you sure/);
  expect(await player.type("n")).toBe("Carry on, then.");
  expect(await player.type("quit", "take rope")).toBe("Taken.");
  await player.type("quit");
  expect(await player.reply("yes")).toMatchObject({ kind: "quit" });
  expect(await player.reply("/quit")).toMatchObject({ kind: "quit" });
  await player.type("hit troll");
  expect(await player.reply("quit")).toMatchObject({ kind: "quit" });
});

test("restart asks first, and redo can bring the game back", async () => {
  const player = playerOf(STUDY);
  await player.type("take rope", "restart");
  expect(player.held()).toContain("rope");
  expect(await player.type("y")).toMatch(/^The Study\nStudy/);
  expect(player.held()).toEqual(["hat"]);
  await player.type("redo");
  expect(player.held()).toContain("rope");
});

test("restore goes to the last save, even from another line of play or an ending", async () => {
  const player = playerOf(STUDY);
  expect(await player.type("restore")).toMatch(/not typed save/);
  await player.type("take rope", "save", "undo", "take scarf", "hit troll", "restore");
  expect(player.held()).toEqual(["rope", "hat"]);
});

test("save takes a file's name whole, at the end of a chain too", async () => {
  const reply = await playerOf(STUDY).reply("z. save My.Game.json");
  expect(reply).toMatchObject({
    kind: "save",
    file: "My.Game.json",
    passages: [{ text: "Time passes." }],
  });
});

test("saving someone writes no file", async () => {
  expect(await playerOf(STUDY).reply("save the troll")).toMatchObject({ kind: "refused" });
});

test.each([
  { verb: 2, firsts: [], isList: true },
  { verb: 0, firsts: [7], isList: true },
  { verb: 0, firsts: [12], isList: false },
  { verb: 999, firsts: [], isList: false },
])("a move that no line could give is refused: %j", async (parts) => {
  const move = { command: { kind: "world", second: -1, ...parts }, words: "" };
  expect(await playerOf(STUDY).table.play(move)).toEqual({
    ok: false,
    error: "This world has no such move.",
  });
});

test("a chain goes on after save", async () => {
  const player = playerOf(STUDY);
  expect(await player.reply("save. take rope")).toMatchObject({ kind: "save", file: null });
  expect(player.held()).toContain("rope");
});

test("a world's own verb gets the bare word, and Parlor the slashed one", async () => {
  const player = playerOf(
    "rooms: { pond: {} }\nverbs: { save: { phrases: [save], say: Too late. } }",
  );
  expect(await player.type("save")).toBe("Too late.");
  expect(await player.reply("/save")).toMatchObject({ kind: "save" });
  expect(await player.type("help")).toMatch(/^\/save: /m);
});

test("hints grow plainer, and start again after a move", async () => {
  const player = playerOf(STUDY);
  expect(await player.type("hint")).toMatch(/homesick/);
  expect(await player.type("hint")).toMatch(/about the bridge/);
  expect(await player.type("z", "hint")).toMatch(/homesick/);
});

test("a line past the limit is refused whole", async () => {
  const player = playerOf(STUDY);
  expect(await player.type("z. ".repeat(2000))).toMatch(/longer than the limit/);
  expect(player.view().turns).toBe(0);
});

test.each([
  [["take brass"], "Which do you mean, the brass lamp or the brass key?"],
  [["put rope", "save"], "What do you want to put the rope in?"],
  [["restart"], "Are you sure that you want to restart? (yes or no)"],
  [["take brass", "z"], "Type what you want to do."],
])("after %j and a resume, an empty line is told: %s", async (lines, question) => {
  const player = playerOf(STUDY);
  await player.type(...lines);
  expect(await player.resumed().type("")).toBe(question);
});

test.each([
  ["help me", "help"],
  ["I'm stuck!", "hint"],
  ["hint please", "hint"],
  ["save game", "save"],
  ["load", "restore"],
  ["start over", "restart"],
  ["quit the game", "quit"],
  ["what's my score?", "score"],
])("%s means %s", async (line, command) => {
  expect(await playerOf(STUDY).reply(line)).toEqual(await playerOf(STUDY).reply(command));
});

test("a file may still be called game.json", async () => {
  expect(await playerOf(STUDY).reply("save game.json")).toMatchObject({ file: "game.json" });
});

test("yes and no may be put in other ways", async () => {
  const player = playerOf(STUDY);
  expect(await player.type("quit", "nope")).toBe("Carry on, then.");
  expect(await player.type("restart", "yes please")).toMatch(/^The Study/);
});
