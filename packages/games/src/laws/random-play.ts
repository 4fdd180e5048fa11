import {
  type Dice,
  type Playthrough,
  type Prompt,
  pick,
  play,
  type Vocabulary,
} from "@parlor/core";
import { law } from "./law.ts";
import type { Trial } from "./trial.ts";

/** Tries at a legal move before a game counts as stuck. */
const PATIENCE = 200;

export function playAtRandom<T extends Vocabulary, State>(
  trial: Trial<T, State>,
  playthrough: Playthrough<T, State>,
  prompt: Prompt<T>,
  dice: Dice,
): Playthrough<T, State> {
  const { kind } = prompt.offer;
  const moves = prompt.also?.length && dice.draw() < 0.1 ? prompt.also : prompt.offer.moves;
  law(kind !== "list" || moves.length > 0, "random play never sticks");
  for (let tries = 0; tries < PATIENCE; tries++) {
    const isListed = kind === "list" || (moves.length > 0 && dice.draw() < 0.5);
    const next = play(playthrough, isListed ? pick(dice, moves) : trial.anyMove(dice, prompt));
    if (next.ok) return next.value;
    law(!isListed, "offered moves are accepted");
  }
  throw new Error("random play never sticks");
}
