import { begin, err, fromSave, movesOf, toSave, unwrap } from "@parlor/core";
import { describe, expect, test } from "vitest";
import { restore } from "../restore.ts";
import { latestBeats, recount } from "./beat.ts";
import { respond } from "./conversation.ts";
import { Table } from "./table.ts";
import { box, game } from "./testing/digits.ts";

async function sit(playthrough = begin({ game, options: {}, seed: "s" }), think = undefined) {
  const table = new Table(box, playthrough, think);
  await table.settle();
  return table;
}

async function type(table, ...lines) {
  for (const line of lines) await respond(table, line);
  return movesOf(table.playthrough);
}

test("the bots answer each move, and a person sees only their own seat", async () => {
  const table = await sit();
  expect(table.scene()).toMatchObject({ view: { seat: "person" }, canUndo: false });
  const { passages } = await respond(table, "7");
  expect(passages.map(({ text }) => text)).toEqual([
    "Said 7",
    `Said ${table.scene().view.said[2]}`,
  ]);
  expect(await respond(table, "12")).toEqual({ kind: "refused", reason: "12 is too big." });
});

test("undo returns to the person's last decision, and redo brings back the bot's answer", async () => {
  const table = await sit();
  const played = await type(table, "7", "8");
  expect(await type(table, "undo")).toEqual(played.slice(0, 3));
  expect(await type(table, "undo", "undo")).toEqual(played.slice(0, 1));
  expect(await type(table, "redo")).toEqual(played.slice(0, 3));
  expect(await respond(await sit(), "redo")).toEqual({
    kind: "refused",
    reason: "There is nothing to redo.",
  });
});

test("hints, undo and resuming change nothing that a bot does", async () => {
  const unbroken = await type(await sit(), "7", "8", "9");
  const table = await sit();
  await type(table, "hint", "1", "undo", "7", "hint");
  const resumed = await sit(unwrap(fromSave(game, toSave(table.playthrough))));
  expect(await type(resumed, "8", "9")).toEqual(unbroken);
});

test("a person cannot move for a thinking bot, and an undo discards its answer", async () => {
  const answers = [];
  const table = await sit(
    (await sit()).playthrough,
    () => new Promise((resolve) => answers.push(resolve)),
  );
  const playing = table.play(7);
  expect(table.scene().prompt).toBeNull();
  expect(await table.play(8)).toEqual(err("It is not your turn yet."));
  expect((await respond(table, "8")).reason).toBe("It is not your turn yet.");
  table.undo();
  answers[0]({ move: 1, why: "" });
  await playing;
  expect(movesOf(table.playthrough)).toHaveLength(1);
});

test("a beat shows nothing of another seat's choices or view", async () => {
  const [mine, bots] = unwrap(await (await sit()).play(7));
  expect([mine.answer.move, bots.answer, bots.view.seat]).toEqual([7, null, "person"]);
  const shared = new Table(
    { ...box, people: () => ["bot", "person"] },
    begin({ game, options: {}, seed: "" }),
  );
  expect([unwrap(await shared.play(1))[0].view.seat, shared.scene().seat]).toEqual([
    "bot",
    "person",
  ]);
});

test("the latest beats run from the person's last move", async () => {
  const table = await sit();
  const moves = await type(table, "7", "8");
  expect(
    latestBeats(recount(table.playthrough, ["person"])).flatMap(({ events }) => events),
  ).toEqual(moves.slice(3));
});

test("help gives a slash to a command whose word the game has taken", async () => {
  const table = new Table({ ...box, verbs: () => ["save"] }, (await sit()).playthrough);
  const texts = (await respond(table, "help")).passages.map(({ text }) => text.split(":")[0]);
  expect(texts).toEqual(["Say a digit.", "undo", "redo", "hint", "help", "/save", "quit"]);
});

describe("restoring a save", () => {
  const save = { ...toSave(begin({ game, options: {}, seed: "s" })), moves: [1, 2] };

  test("uses the rules it was played by, and runs no bot", () => {
    const earlier = { ...game, rulesVersion: 1, start: () => ({ state: [0], events: [] }) };
    const restored = restore(
      { ...box, bot: null, earlierRules: [earlier] },
      { ...save, rulesVersion: 1 },
    );
    expect(unwrap(restored).state).toEqual([0, 1, 2]);
  });

  test.each([
    [{ rulesVersion: 3 }, "newer Parlor (rules version 3)"],
    [{ game: "chess" }, 'another game, "chess"'],
    [{ moves: [1, 0] }, "in move 2, it should be a digit, not 0"],
    [{ moves: [1, 2, 30] }, "move 3 is against the rules (30 is too big.)"],
  ])("refuses %j", (change, reason) => {
    expect(restore(box, { ...save, ...change }).error).toContain(reason);
  });
});
