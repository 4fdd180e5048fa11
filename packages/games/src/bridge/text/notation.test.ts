import { expect, test } from "vitest";
import { withSymbols } from "./notation.ts";

test.each([
  ["5+ !H, 4!s, !DAK", "5+ ♥, 4♠, ♦AK"],
  ["\\SA or @CK", "♠A or ♣K"],
  ["!Hxx, long !Cs", "♥xx, long ♣s"],
  ["Oh!So close!Do look", "Oh!So close!Do look"],
])("the note %s is drawn as %s", (note, drawn) => {
  expect(withSymbols(note)).toBe(drawn);
});
