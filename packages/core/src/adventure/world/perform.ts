import type { ActionHandler, ImplicitAction, Redirection } from "./actions/handler.ts";
import * as observing from "./actions/observing.ts";
import * as openLockSwitch from "./actions/open-lock-switch.ts";
import * as takeDropWear from "./actions/take-drop-wear.ts";
import * as walking from "./actions/walking.ts";
import { entry, hasEnded, roomOf, thingAt, verbAt } from "./cells.ts";
import { tryRule } from "./effects.ts";
import { inside, isOnPlayer, placeOf } from "./locations.ts";
import { failWith, type WorldTurn } from "./turn.ts";
import { type Action, ANY, type Deed, NONE, type Rule, type World } from "./world.ts";

const HANDLERS: Readonly<Record<Action, ActionHandler>> = {
  ...walking,
  ...observing,
  ...takeDropWear,
  ...openLockSwitch,
};

/** The standard verb that has this action. */
export const verbFor = (world: World, action: Action): number =>
  world.verbs.findIndex((verb) => verb.action === action);

const fits = (trigger: Deed, deed: Deed): boolean =>
  (trigger.verb === ANY || trigger.verb === deed.verb) &&
  (trigger.first === ANY || trigger.first === deed.first) &&
  (trigger.second === ANY || trigger.second === deed.second);

export const isSetOffBy = ({ triggers, exceptions }: Rule, deed: Deed): boolean =>
  triggers.some((trigger) => fits(trigger, deed)) &&
  !exceptions.some((exception) => fits(exception, deed));

const deedOf = (world: World, { action, first }: Redirection): Deed => ({
  verb: verbFor(world, action),
  first,
  second: NONE,
});

const imply: ImplicitAction = (turn, action, first) => {
  turn.events?.push({ kind: "implied", action, thing: first });
  perform(turn, deedOf(turn.world, { action, first }));
};

/** Picks up what the verb needs in hand. What cannot be moved is left for the rules to answer. */
function takeIfNeeded(turn: WorldTurn, deed: Deed): boolean {
  const { held, action } = verbAt(turn, deed.verb);
  const thing = held ? deed[held] : NONE;
  if (thing === NONE || thingAt(turn, thing).isFixed) return true;
  const place = placeOf(turn, thing);
  if (isOnPlayer(place)) return true;
  const isPutting = action === "putIn" || action === "putOn";
  if (isPutting && place === inside(turn.world, deed.second)) {
    return failWith(turn, "alreadyThere", thing);
  }
  const room = roomOf(turn);
  imply(turn, "take", thing);
  return isOnPlayer(placeOf(turn, thing)) && !hasEnded(turn) && roomOf(turn) === room;
}

/**
 * One deed: the first `instead` rule that fits, or else the verb's own action and, if that works,
 * its `after` rules. Says whether the action worked.
 */
export function perform(turn: WorldTurn, deed: Deed): boolean {
  const { action, instead, after } = verbAt(turn, deed.verb);
  const heeds = (rule: number, one: Deed): boolean =>
    isSetOffBy(entry(turn.world.rules, rule), one);

  if (!takeIfNeeded(turn, deed)) return false;
  if (instead.some((rule) => heeds(rule, deed) && tryRule(turn, rule))) return false;
  const outcome = HANDLERS[action](turn, deed, imply);
  const other = typeof outcome === "boolean" ? null : deedOf(turn.world, outcome);
  if (!(other ? perform(turn, other) : outcome)) return false;
  for (const rule of after) {
    if (heeds(rule, deed) && !(other && heeds(rule, other))) tryRule(turn, rule);
  }
  return true;
}
