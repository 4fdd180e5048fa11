import type { TrailMove } from "@parlor/core/trail";
import type { Action, Meal, Tactic } from "@parlor/core/trail/internal";

export type MenuWords = ReadonlyMap<string, TrailMove>;

const act = (action: Action): TrailMove => ({ kind: "act", action });
const eat = (meal: Meal): TrailMove => ({ kind: "eat", meal });
const tactic = (tactic: Tactic): TrailMove => ({ kind: "tactic", tactic });

const menuWords = (...entries: readonly (readonly [TrailMove, string])[]): MenuWords =>
  new Map(entries.flatMap(([move, words]) => words.split(", ").map((word) => [word, move])));

export const ACTION_WORDS: MenuWords = menuWords(
  [act("fort"), "fort, stop, stop at the fort, visit the fort, trade, buy, shop, f"],
  [act("hunt"), "hunt, go hunting, hunting, h"],
  [act("continue"), "continue, press on, press, go on, go, carry on, keep going, travel, c, p"],
);

export const MEAL_WORDS: MenuWords = menuWords(
  [eat(1), "poorly, poor, eat poorly, little, p"],
  [eat(2), "moderately, moderate, eat moderately, medium, m"],
  [eat(3), "well, eat well, good, plenty, w"],
);

export const TACTIC_WORDS: MenuWords = menuWords(
  [tactic("flee"), "flee, run, run for it, run away, escape"],
  [tactic("attack"), "attack, fight, charge"],
  [tactic("continue"), "continue, carry on, keep going, press on, go on, ignore"],
  [tactic("circle"), "circle, circle the wagons, circle wagons, defend"],
);
