import { err, ok, unwrap } from "@parlor/core";
import {
  type BySeat,
  bySeat,
  type Card,
  type Contract,
  leftOf,
  type Mistake,
  type PartialDeal,
  type Play,
  SEATS,
  type Seat,
  type Strain,
  startPlay,
  type TrickTable,
} from "@parlor/core/bridge";
import { bySuit, declarerTotal } from "@parlor/core/bridge/internal";
import { DEFAULT_MEMORY, Engine, loadSearch } from "./engine.ts";
import { Guesser } from "./guess.ts";
import { newHoldings } from "./holdings.ts";
import {
  type Answer,
  type Position,
  type Refusal,
  readPosition,
  type Unchecked,
} from "./position.ts";
import { mistakeAt, type PlayReview, playsOf } from "./review.ts";
import { type CardValue, valueOfPosition, valuesOfCards } from "./values.ts";

/** All that the play depends on. */
export type Declaration = Pick<Contract, "strain" | "declarer">;

/** Answers with best play by both sides. Questions about one deal and strain share their work. */
export interface Solver {
  /** Declarer's tricks. */
  tricks(deal: PartialDeal, declaration: Declaration): Answer<number>;
  /** Declarer's tricks in one strain, for every declarer. */
  declarers(deal: PartialDeal, strain: Strain): Answer<BySeat<number>>;
  /** Declarer's tricks, for every declarer and strain. */
  table(deal: PartialDeal): Answer<TrickTable>;
  /** Of the tricks left, this one included, how many the side whose turn it is takes. */
  value(position: Position): Answer<number>;
  /** Whether that side can take at least so many, which is quicker to find out. */
  canTake(position: Position, tricks: number): Answer<boolean>;
  /** Every legal card of the player whose turn it is, or those `among` some, in the pack's order. */
  cardValues(position: Position, among?: readonly Card[]): Answer<readonly CardValue[]>;
  /** Declarer's total before the opening lead, and after each of these cards. */
  trace(
    deal: PartialDeal,
    declaration: Declaration,
    cards: readonly Card[],
  ): Answer<readonly number[]>;
  /** That trace, with the cards that cost a trick. In an ending, anyone may be on lead at `start`. */
  review(start: Play, cards: readonly Card[]): Answer<PlayReview>;
  /** Since the solver was made. */
  usage(): { readonly cardsSearched: number; readonly peakBytes: number };
}

/** A `memory` outside 1 MB to 1 GB makes `createSolver` throw. */
export interface SolverOptions {
  /** The most bytes that it may use: 48 MB unless given. Less makes hard deals slower. */
  readonly memory?: number;
  /** Once it has searched about so many cards in all, a question throws `SearchLimitError`. There is no limit unless given. */
  readonly mostCards?: number;
}

const LEAST_MEMORY = 2 ** 20;
const MOST_MEMORY = 2 ** 30;

/** A solver that works on the calling thread. Keep it, since its questions share their work. */
export function createSolver({ memory = DEFAULT_MEMORY, mostCards }: SolverOptions = {}): Solver {
  if (!(memory >= LEAST_MEMORY && memory <= MOST_MEMORY)) {
    throw new RangeError(`A solver's memory is in bytes, from 1 MB to 1 GB, not ${memory}`);
  }
  if (mostCards !== undefined && !(mostCards >= 0 && mostCards <= Number.MAX_SAFE_INTEGER)) {
    throw new RangeError(`A solver's mostCards is a count, not ${mostCards}`);
  }
  return solverOn(new Engine(loadSearch(), memory, mostCards));
}

/** What a solver needs of a play in progress. Tricks already won are left out. */
export const positionOf = ({ hands, contract, trick }: Play): Position => ({
  hands,
  strain: contract.strain,
  trick,
});

const opening = (hands: PartialDeal, { strain, declarer }: Declaration): Unchecked => ({
  hands,
  strain,
  // A declarer who is no seat is passed on, to be refused by name.
  trick: { leader: SEATS.includes(declarer) ? leftOf(declarer) : declarer, cards: [] },
});

interface PlayTrace {
  readonly plays: readonly Play[];
  readonly totals: readonly number[];
}

export function solverOn(engine: Engine): Solver {
  const guesser = new Guesser(engine);

  function value(position: Unchecked, guess?: number): Answer<number> {
    const refusal = engine.setUp(position);
    if (refusal) return err(refusal);
    if (guess !== undefined) return ok(valueOfPosition(engine, guess));
    const tricks = valueOfPosition(engine, guesser.guess());
    guesser.learn(tricks);
    return ok(tricks);
  }

  function cardValues(position: Position, among?: readonly Card[]): Answer<readonly CardValue[]> {
    const refusal = engine.setUp(position);
    if (refusal) return err(refusal);
    const values = valuesOfCards(engine, guesser.guess(), among);
    if (values.length > 0) guesser.learn(Math.max(...values.map(({ tricks }) => tricks)));
    return ok(values);
  }

  /** The deal must have been checked. Partners nearly always take the same number of tricks. */
  function declarers(deal: PartialDeal, strain: Strain): BySeat<number> {
    const tricks = (declarer: Seat, guess?: number): number => {
      const defence = guess === undefined ? guess : engine.tricksLeft - guess;
      const taken = unwrap(value(opening(deal, { strain, declarer }), defence));
      return engine.tricksLeft - taken;
    };
    const W = tricks("W");
    const E = tricks("E", W);
    const N = tricks("N", engine.tricksLeft - E);
    return { N, E, S: tricks("S", N), W };
  }

  const check = (deal: PartialDeal, declaration: Declaration): Refusal | null =>
    readPosition(opening(deal, declaration), newHoldings());

  /** Declarer's total at the start and after each card. Each total is the guess at the next. */
  function follow(start: Play, cards: readonly Card[]): Answer<PlayTrace> {
    const refusal = engine.setUp(positionOf(start));
    if (refusal) return err(refusal);
    const plays = playsOf(start, cards);
    if (!plays.ok) return plays;
    const totals: number[] = [];
    for (const play of plays.value) {
      const last = totals.at(-1);
      // Each trick for the side on play moves the total one further from where none would leave it.
      const guess = last === undefined ? last : Math.abs(last - declarerTotal(play, 0));
      const tricks = value(positionOf(play), guess);
      if (!tricks.ok) return tricks;
      totals.push(declarerTotal(play, tricks.value));
    }
    return ok({ plays: plays.value, totals });
  }

  return {
    value: (position) => value(position),
    cardValues,
    usage: () => ({ cardsSearched: engine.cardsSearched, peakBytes: engine.peakBytes }),

    tricks(deal, declaration) {
      const defence = value(opening(deal, declaration));
      return defence.ok ? ok(engine.tricksLeft - defence.value) : defence;
    },

    declarers(deal, strain) {
      const refusal = check(deal, { strain, declarer: "N" });
      return refusal ? err(refusal) : ok(declarers(deal, strain));
    },

    table(deal) {
      const refusal = check(deal, { strain: "NT", declarer: "N" });
      if (refusal) return err(refusal);
      const [suits, NT] = [bySuit((suit) => declarers(deal, suit)), declarers(deal, "NT")];
      return ok(bySeat((seat) => ({ ...bySuit((suit) => suits[suit][seat]), NT: NT[seat] })));
    },

    canTake(position, tricks) {
      // The search would read it as a need for no tricks, and store a false verdict.
      if (Number.isNaN(Math.ceil(tricks)))
        return err({ kind: "malformed", reason: `${tricks} is not a number of tricks` });
      const refusal = engine.setUp(position);
      return refusal ? err(refusal) : ok(engine.canTake(Math.ceil(tricks)));
    },

    trace(deal, declaration, cards) {
      const refusal = check(deal, declaration);
      if (refusal) return err(refusal);
      const hands = bySeat((seat) => deal[seat] ?? []);
      const start = startPlay(hands, { ...declaration, level: 1, doubling: "" });
      const line = follow(start, cards);
      return line.ok ? ok(line.value.totals) : line;
    },

    review(start, cards) {
      const line = follow(start, cards);
      if (!line.ok) return line;
      const { plays, totals } = line.value;
      const mistakes: Mistake[] = [];
      for (const [index, before] of plays.entries()) {
        const card = cards[index];
        // Valuing every card is slower than the trace, so it is done only where the total moved.
        if (!card || totals[index] === totals[index + 1]) continue;
        const choices = cardValues(positionOf(before));
        if (!choices.ok) return choices;
        mistakes.push(mistakeAt(before, card, choices.value));
      }
      return ok({ values: totals, mistakes });
    },
  };
}
