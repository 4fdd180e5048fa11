import {
  countCarried,
  isOver,
  isPresent,
  isSet,
  placeOf,
  read,
  roomOf,
  SCOTT_CELL,
} from "./cells.ts";
import { applyEffect } from "./effects.ts";
import type { ScottPlay } from "./play.ts";
import { SCOTT_PLACE, type ScottAction, type ScottCondition } from "./tables.ts";

const hasMoved = ({ tables, cells }: ScottPlay, item: number): boolean =>
  placeOf(cells, item) !== (tables.items[item]?.start ?? SCOTT_PLACE.nowhere);

function holds(play: ScottPlay, { test, argument }: ScottCondition): boolean {
  const { cells } = play;
  switch (test) {
    case "inRoom":
      return roomOf(cells) === argument;
    case "notInRoom":
      return roomOf(cells) !== argument;
    case "carried":
      return placeOf(cells, argument) === SCOTT_PLACE.carried;
    case "notCarried":
      return placeOf(cells, argument) !== SCOTT_PLACE.carried;
    case "here":
      return placeOf(cells, argument) === roomOf(cells);
    case "notHere":
      return placeOf(cells, argument) !== roomOf(cells);
    case "present":
      return isPresent(cells, argument);
    case "notPresent":
      return !isPresent(cells, argument);
    case "flag":
      return isSet(cells, argument);
    case "notFlag":
      return !isSet(cells, argument);
    case "inPlay":
      return placeOf(cells, argument) !== SCOTT_PLACE.nowhere;
    case "notInPlay":
      return placeOf(cells, argument) === SCOTT_PLACE.nowhere;
    case "moved":
      return hasMoved(play, argument);
    case "notMoved":
      return !hasMoved(play, argument);
    case "laden":
      return countCarried(cells) > 0;
    case "notLaden":
      return countCarried(cells) === 0;
    case "counterAtMost":
      return read(cells, SCOTT_CELL.counter) <= argument;
    case "counterAbove":
      return read(cells, SCOTT_CELL.counter) > argument;
    case "counterIs":
      return read(cells, SCOTT_CELL.counter) === argument;
  }
}

const ANY_NOUN = 0;
const OCCURRENCES = 0;
const CERTAIN = 100;
const NO_ACTIONS: readonly number[] = [];

export function isReady(play: ScottPlay, action: ScottAction): boolean {
  for (const condition of action.conditions) {
    if (!holds(play, condition)) return false;
  }
  return true;
}

function runEffects(play: ScottPlay, action: ScottAction, ordinal: number): void {
  play.observer?.fired(ordinal);
  for (const effect of action.effects) {
    if (isOver(play.cells)) return;
    applyEffect(play, effect);
  }
}

/** A continuation whose conditions fail is passed over; it does not end the chain. */
function fire(play: ScottPlay, action: ScottAction, ordinal: number): void {
  runEffects(play, action, ordinal);
  if (!action.continues) return;
  for (let next = ordinal + 1; ; next++) {
    const sequel = play.tables.actions[next];
    if (sequel === undefined || sequel.verb !== 0 || sequel.noun !== 0) return;
    if (isReady(play, sequel)) runEffects(play, sequel, next);
  }
}

/** `blocked` means that some action has these words, but the conditions of none hold. */
export type ActionResult = "fired" | "blocked" | "unmatched";

export function tryActions(play: ScottPlay, verb: number, noun: number): ActionResult {
  const { actions, actionsByVerb } = play.tables;
  let attempt: ActionResult = "unmatched";
  for (const ordinal of actionsByVerb[verb] ?? NO_ACTIONS) {
    const action = actions[ordinal];
    if (action === undefined || (action.noun !== noun && action.noun !== ANY_NOUN)) continue;
    if (isReady(play, action)) {
      fire(play, action, ordinal);
      return "fired";
    }
    attempt = "blocked";
  }
  return attempt;
}

/** The roll comes after the conditions, so a search branches only where chance matters. */
export function runOccurrences(play: ScottPlay): void {
  const { actions, actionsByVerb } = play.tables;
  for (const ordinal of actionsByVerb[OCCURRENCES] ?? NO_ACTIONS) {
    const action = actions[ordinal];
    if (action === undefined || action.noun === 0 || !isReady(play, action)) continue;
    if (action.noun < CERTAIN && !play.roll(action.noun)) continue;
    fire(play, action, ordinal);
    if (isOver(play.cells)) return;
  }
}
