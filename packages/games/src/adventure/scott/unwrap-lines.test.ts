import { expect, test } from "vitest";
import { unwrapLines } from "./unwrap-lines.ts";

test.each([
  "The ferryman will not row until you have paid\nhim what he asks.",
  "At the far end of the long gallery stands\nQueen Maud, in marble.",
  "THE FERRYMAN WILL NOT ROW UNTIL YOU\nHAVE PAID HIM.",
])("a sentence that was broken to fit is joined: %j", (text) => {
  expect(unwrapLines(text)).toBe(text.replace("\n", " "));
});

test.each([
  "OK.\nThe door swings open.",
  "The Ferry, written in the winter of 1981\nType help for advice",
  "A sign says:\n  no boats\n  no bathing",
  "+------+\n| exit |\n+------+",
  "oars     2\nrope     1",
])("other lines are kept: %j", (text) => {
  expect(unwrapLines(text)).toBe(text);
});
