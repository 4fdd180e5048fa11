import { type Dice, err, ok, type Result } from "@parlor/core";
import type { Deal } from "@parlor/core/bridge";
import { Compiler, type TrickCounter } from "./compile.ts";
import { Deck } from "./deck.ts";
import { ScriptFault, type Value } from "./operators.ts";
import type { DealerScript } from "./script.ts";

export const MOST_MISSES = 1_000_000;

export const GAVE_UP =
  "no deal met the condition in a million tries, so it is impossible or very rare; loosen it, or predeal the rare cards";

/** Shuffles until a script's condition is met. */
export class Search {
  readonly deck: Deck;
  readonly compiler: Compiler;
  private readonly isMet: Value;

  constructor(script: DealerScript, dice: Dice, countTricks?: TrickCounter) {
    this.deck = new Deck(script.predeal, dice);
    this.compiler = new Compiler(script, this.deck, countTricks);
    this.isMet = script.condition ? this.compiler.compile(script.condition) : () => 1;
  }

  /** Whether one of the next so many deals meets it. If so, that deal is left on the deck. */
  find(tries: number): boolean {
    const { deck, isMet } = this;
    for (let tried = 0; tried < tries; tried++) {
      deck.shuffle();
      if (isMet() === 0) continue;
      // All four hands, so that a seed's deals do not depend on what is done with them.
      deck.dealAll();
      deck.restack();
      return true;
    }
    return false;
  }
}

/**
 * The next deal that meets a script's condition and predeal; each such deal is as likely as any
 * other. Only a script that calls `tricks` needs `countTricks`.
 */
export function findDeal(
  script: DealerScript,
  dice: Dice,
  countTricks?: TrickCounter,
): Result<Deal, string> {
  const search = new Search(script, dice, countTricks);
  try {
    return search.find(MOST_MISSES) ? ok(search.deck.toDeal()) : err(GAVE_UP);
  } catch (error) {
    if (error instanceof ScriptFault) return err(error.message);
    throw error;
  }
}
