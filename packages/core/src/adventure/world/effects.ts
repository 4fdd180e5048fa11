import { cellAt, entry, hasEnded, thingAt } from "./cells.ts";
import { passes, spell } from "./conditions.ts";
import { isWithin } from "./locations.ts";
import { arrive, say, type WorldTurn } from "./turn.ts";
import { type Effect, ENDING_CELL, HERE, type Place, ROOM_CELL } from "./world.ts";

/** Carries a rule out if its conditions hold, and says whether they did. */
export function tryRule(turn: WorldTurn, ordinal: number): boolean {
  const rule = entry(turn.world.rules, ordinal);
  if (hasEnded(turn) || !passes(turn, rule.test, turn.roll)) return false;
  turn.onRule?.(ordinal);
  for (const effect of rule.effects) applyEffect(turn, effect);
  return true;
}

/** The ending is told last, wherever the author wrote it among a rule's effects. */
export function tellEnding(turn: WorldTurn): void {
  if (!turn.events || !hasEnded(turn)) return;
  const ending = cellAt(turn, ENDING_CELL);
  const text = spell(turn, entry(turn.world.endings, ending).text);
  turn.events.push({ kind: "ended", ending, text });
}

// A search runs this millions of times, so it is a switch rather than a match.
function applyEffect(turn: WorldTurn, effect: Effect): void {
  const { cells } = turn;
  switch (effect.kind) {
    case "say":
      say(turn, effect.text);
      break;
    case "set":
      cells[effect.cell] = effect.value;
      turn.freshCells.push(effect.cell);
      break;
    case "add": {
      const sum = cellAt(turn, effect.cell) + effect.amount;
      cells[effect.cell] = Math.min(effect.max, Math.max(effect.min, sum));
      break;
    }
    case "move":
      move(turn, effect.thing, effect.place === HERE ? cellAt(turn, ROOM_CELL) : effect.place);
      break;
    case "go":
      arrive(turn, effect.room);
      break;
    case "award":
      award(turn, effect.award);
      break;
    case "end":
      if (!hasEnded(turn)) cells[ENDING_CELL] = effect.ending;
      break;
    default:
      effect satisfies never;
  }
}

/** Nothing ever ends up inside itself: every walk from a thing to its room relies on that. */
function move(turn: WorldTurn, thing: number, place: Place): void {
  if (!isWithin(turn, place, thing)) turn.cells[thingAt(turn, thing).placeCell] = place;
}

function award(turn: WorldTurn, ordinal: number): void {
  const { cell, points } = entry(turn.world.awards, ordinal);
  if (cellAt(turn, cell) === 1) return;
  turn.cells[cell] = 1;
  turn.events?.push({ kind: "scored", points });
}
