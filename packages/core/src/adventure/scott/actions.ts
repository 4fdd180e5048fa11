import { isOver } from "./cells.ts";
import { holds } from "./conditions.ts";
import { applyEffect } from "./effects.ts";
import type { ScottPlay } from "./play.ts";
import type { ScottAction } from "./tables.ts";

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
