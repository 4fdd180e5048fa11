import { pick } from "parlor/core";
import { electionBox, electionOptions } from "parlor/games/election";
import { checkLaws } from "parlor/games/laws";
import { expect, test } from "vitest";
import { lastPush } from "./loop.ts";

test("the new loop keeps the laws", () => {
  const trial = {
    game: lastPush,
    shapes: electionBox.shapes,
    options: [electionOptions({ turns: 2 })],
    // Four choices of candidate, then ten cards that may each bring a question.
    moveLimit: 24,
    anyMove: (dice, prompt) => pick(dice, [{ kind: "done" }, pick(dice, prompt.offer.moves)]),
  };
  expect(() => checkLaws(trial, 5)).not.toThrow();
});
