import { cellAt, hasEnded, verbAt } from "./cells.ts";
import type { WorldCommand } from "./command.ts";
import { isDark, isInScope } from "./conditions.ts";
import { tellEnding, tryRule } from "./effects.ts";
import { perform } from "./perform.ts";
import { failWith, noticeLight, type WorldTurn } from "./turn.ts";
import { type Deed, NONE } from "./world.ts";

/**
 * Plays a command that has been checked, and says how many turns it took. Each thing of a list
 * takes one, so a list can do nothing that single commands cannot, and a search need not try lists.
 */
export function playCommand(
  turn: WorldTurn,
  { verb, firsts, second, isList }: WorldCommand,
): number {
  let turns = 0;
  for (const first of firsts.length > 0 ? firsts : [NONE]) {
    if (hasEnded(turn)) break;
    const deed = { verb, first, second };
    if (isList) turn.events?.push({ kind: "turnedTo", thing: first });
    // What was done to one thing of a list may have put the next out of reach.
    if (isWithinReach(turn, deed)) {
      playDeed(turn, deed);
      turns += 1;
    } else failWith(turn, "gone");
  }
  return turns;
}

export function playDeed(turn: WorldTurn, deed: Deed): void {
  turn.freshCells.length = 0;
  perform(turn, deed);
  endTurn(turn);
}

export function isWithinReach(turn: WorldTurn, { verb, first, second }: Deed): boolean {
  const slots = verbAt(turn, verb);
  const inDarkness = isDark(turn);
  const reaches = (thing: number): boolean => thing === NONE || isInScope(turn, thing, inDarkness);
  return (
    (slots.first !== "thing" || reaches(first)) && (slots.second !== "thing" || reaches(second))
  );
}

function endTurn(turn: WorldTurn): void {
  if (!hasEnded(turn)) noticeLight(turn);
  for (const rule of turn.world.everyTurn) tryRule(turn, rule);
  for (const { cell, reset, rule } of turn.world.timers) {
    const left = cellAt(turn, cell);
    if (left === 0 || hasEnded(turn) || turn.freshCells.includes(cell)) continue;
    turn.cells[cell] = left > 1 ? left - 1 : reset;
    if (left === 1) tryRule(turn, rule);
  }
  if (!hasEnded(turn)) noticeLight(turn);
  tellEnding(turn);
}
