import type { Engine } from "./engine.ts";
import { holdingOf, lengthOf, wholeSuit } from "./holdings.ts";

const TRICKS_A_POINT = 0.2;
const TRICKS_A_TRUMP = 0.45;
/** How far each answer moves the correction towards its own error. */
const LEARNING_RATE = 0.3;

/** Where to start looking for a value. A good guess only saves time. */
export class Guesser {
  readonly #engine: Engine;
  /** How many more tricks North-South have been taking than their cards suggested. */
  #correction = 0;
  #estimate = 0;
  #trumps: number | null = null;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** The tricks for the side whose turn it is. */
  guess(): number {
    const engine = this.#engine;
    if (engine.trumps !== this.#trumps) this.#correction = 0;
    this.#trumps = engine.trumps;
    this.#estimate = estimate(engine);
    return Math.round(this.#estimate + this.#sign() * this.#correction);
  }

  /** The right answer to the last guess. The next position is probably much like this one. */
  learn(tricks: number): void {
    const error = this.#sign() * (tricks - this.#estimate);
    this.#correction += LEARNING_RATE * (error - this.#correction);
  }

  #sign(): number {
    return this.#engine.player % 2 === 0 ? 1 : -1;
  }
}

/** What the side's share of the high cards and trumps suggests. */
function estimate({ holdings, player, trumps, tricksLeft }: Engine): number {
  let tricks = tricksLeft / 2;
  for (let suit = 0; suit < 4; suit++) {
    const ours = holdingOf(holdings, player, suit) | holdingOf(holdings, player ^ 2, suit);
    const all = wholeSuit(holdings, suit);
    // The top four cards left count as the ace, king, queen and jack do, but less in an ending.
    for (let rest = all, points = 4; rest !== 0 && points > 0; rest &= rest - 1, points--) {
      tricks += ((ours & rest & -rest ? points : -points) * TRICKS_A_POINT * tricksLeft) / 13;
    }
    if (suit === trumps) tricks += (2 * lengthOf(ours) - lengthOf(all)) * TRICKS_A_TRUMP;
  }
  return tricks;
}
