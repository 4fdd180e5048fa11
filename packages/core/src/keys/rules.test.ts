import { expect, test } from "vitest";
import { keys } from "./rules.ts";

const corner = { letter: "A", column: 0, row: 0 };

test("the letter moves one square, and not off the board", () => {
  expect(keys.apply(corner, { kind: "go", direction: "down" }).value.state).toEqual({
    ...corner,
    row: 1,
  });
  expect(keys.apply(corner, { kind: "go", direction: "left" }).error).toEqual({
    kind: "edge",
    direction: "left",
  });
  expect(keys.apply({ ...corner, column: 8 }, { kind: "go", direction: "right" }).ok).toBe(false);
  expect(keys.prompt(corner).offer.moves).toHaveLength(4);
});

test("the alphabet goes round", () => {
  expect(keys.apply(corner, { kind: "change", to: "previous" }).value.state.letter).toBe("Z");
  expect(
    keys.apply({ ...corner, letter: "Z" }, { kind: "change", to: "next" }).value.state.letter,
  ).toBe("A");
});
