import type { Roll } from "../luck.ts";
import { cellAt, type Moment, roomOf, scoreOf } from "./cells.ts";
import { has, isNear, isShining } from "./locations.ts";
import type { Test, Text } from "./world.ts";

const NO_LUCK: Roll = () => false;

// A search runs this millions of times, so it is a switch rather than a match.
export function passes(moment: Moment, test: Test, roll: Roll = NO_LUCK): boolean {
  const assumed = moment.suppose?.(test);
  if (assumed !== undefined) return assumed;
  switch (test.kind) {
    case "between":
      return isBetween(cellAt(moment, test.cell), test);
    case "has":
      return has(moment, test.thing);
    case "near":
      return isNear(moment, test.thing);
    case "dark":
      return isDark(moment);
    case "score":
      return isBetween(scoreOf(moment), test);
    case "chance":
      return roll(test.percent);
    case "not":
      return !passes(moment, test.test, roll);
    case "all":
      return test.tests.every((part) => passes(moment, part, roll));
    case "any":
      return test.tests.some((part) => passes(moment, part, roll));
  }
}

const isBetween = (value: number, bounds: { min: number; max: number }): boolean =>
  value >= bounds.min && value <= bounds.max;

export function isDark(moment: Moment): boolean {
  const { dark } = roomOf(moment);
  if (!dark || !passes(moment, dark)) return false;
  return !moment.world.things.some(
    ({ isLight }, thing) => isLight && isShining(moment, thing) && isNear(moment, thing),
  );
}

/** Whether the player can refer to it. Darkness leaves only possessions. */
export const isInScope = (moment: Moment, thing: number, inDarkness: boolean): boolean =>
  isNear(moment, thing) && (!inDarkness || has(moment, thing));

export function scopeOf(moment: Moment): number[] {
  const inDarkness = isDark(moment);
  const scope: number[] = [];
  for (let thing = 0; thing < moment.world.things.length; thing++) {
    if (isInScope(moment, thing, inDarkness)) scope.push(thing);
  }
  return scope;
}

/** What an author's text comes to at this moment. */
export const spell = (moment: Moment, text: Text): string =>
  joined(moment, text)
    .replace(/ {2,}/g, " ")
    .replace(/ ?\n ?/g, "\n")
    .trim();

function joined(moment: Moment, text: Text): string {
  const parts = text.map((piece) => {
    if (typeof piece === "string") return piece;
    if (piece.kind === "count") return String(cellAt(moment, piece.cell));
    return joined(moment, passes(moment, piece.test) ? piece.yes : piece.no);
  });
  return parts.join("");
}
