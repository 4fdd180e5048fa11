import { movesOf, unwrap } from "@parlor/core";
import { openAdventure } from "@parlor/games/adventure";
import { expect, test } from "vitest";
import { rehearse } from "./rehearse.ts";

const world = (...things) =>
  unwrap(
    openAdventure(
      "test",
      `rooms: { hall: {} }\nthings:\n${things.map((thing) => `  ${thing}: { in: hall }\n`).join("")}`,
    ),
  );

test("moves are replayed by their words, whatever ordinals the things now have", async () => {
  const lines = ["take all", "drop cup", "take it", "drop it. again", "take cup and hat"];
  const first = await rehearse(world("cup", "hat"), "seed", lines);
  const words = movesOf(first.table.playthrough).map((move) => move.words);
  const { table, stop } = await rehearse(world("hat", "cup"), "seed", words);
  expect(stop).toBeNull();
  expect(table.scene().view.inventory.map(({ name }) => name)).toHaveLength(2);
});

test("a line that has become ambiguous stops the replay, and leaves no question open", async () => {
  const { table, stop } = await rehearse(world("red key", "blue key"), "seed", [
    "look",
    "take key",
  ]);
  expect(stop).toMatchObject({ index: 1, reason: expect.stringContaining("Which") });
  expect(table.playthrough.dialogue?.open ?? null).toBeNull();
});
