import { type Advice, type Decision, pick, pickUp } from "@parlor/core";
import type { Election } from "@parlor/core/election";
import { picksFor } from "@parlor/core/election/internal";
import { moveOf } from "./choice.ts";

/** The card comes first, or one with fifty states to pick from would crowd out the others. */
export function playAtRandom({ view, chance }: Decision<Election>): Advice<Election> {
  const dice = pickUp(chance);
  const card = pick(dice, view.hand);
  const state = pick(dice, picksFor(card));
  return { move: moveOf({ card, state }), why: "This card looks like fun!" };
}
