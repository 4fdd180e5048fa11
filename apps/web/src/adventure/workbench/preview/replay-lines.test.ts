import { begin, entriesOf, unwrap } from "@parlor/core";
import { adventureBox, openAdventure } from "@parlor/games/adventure";
import { Room } from "@parlor/games/host";
import { expect, test } from "vitest";
import { replayLines, replayWithSave } from "./replay-lines.ts";

const world = (...things) =>
  unwrap(
    openAdventure(
      "test",
      `rooms: { hall: {} }\nthings:\n${things.map((thing) => `  ${thing}: { in: hall }\n`).join("")}`,
    ),
  );

const starting = (options) => () =>
  new Room(adventureBox, begin({ game: adventureBox.game, options, seed: "seed" })).join();

test("moves are replayed by their words, whatever ordinals the things now have", async () => {
  const lines = ["take all", "drop cup", "take it", "drop it. again", "take cup and hat"];
  const first = await replayLines(starting(world("cup", "hat")), lines);
  const words = entriesOf(first.client.history()).flatMap(({ answer }) => answer?.move.words ?? []);
  const { client, stop } = await replayLines(starting(world("hat", "cup")), words);
  expect(stop).toBeNull();
  expect(client.snapshot().scene.view.inventory.map(({ name }) => name)).toHaveLength(2);
});

test("a line that has become ambiguous stops the replay, and leaves no question open", async () => {
  const { client, stop } = await replayLines(starting(world("red key", "blue key")), [
    "look",
    "take key",
  ]);
  expect(stop).toMatchObject({ index: 1, reason: expect.stringContaining("Which") });
  expect(await client.query("question")).toEqual({ ok: true, value: null });
});

test("a save outlasts an edit, even one made on another line of play", async () => {
  const start = starting(world("hat", "cup"));
  const { client, savedStop } = await replayWithSave(start, ["take hat"], ["take cup", "take mug"]);
  const held = () => client.snapshot().scene.view.inventory.map(({ name }) => name);
  expect([held(), savedStop.line]).toEqual([["hat"], "take mug"]);
  await client.send({ kind: "line", line: "restore" });
  expect(held()).toEqual(["cup"]);
});
