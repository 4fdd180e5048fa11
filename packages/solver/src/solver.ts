import { err, ok } from "@parlor/core";
import {
  type BySeat,
  type Card,
  type Contract,
  type Deal,
  leftOf,
  type Mistake,
  nextToPlay,
  type PartialDeal,
  type Play,
  SEATS,
  type Strain,
  sortCards,
  startPlay,
  type TrickTable,
} from "@parlor/core/bridge";
import { declarerTotal, playableFrom } from "@parlor/core/bridge/internal";
import { DEFAULT_MEMORY, Engine, loadSearch } from "./engine.ts";
import { type Answer, handsAtTrickStart, type Position, type Unchecked } from "./position.ts";
import { mistakeAt, type PlayReview, playsOf } from "./review.ts";
import {
  type CardValue,
  canTake,
  guessTricks,
  mostThat,
  tableOf,
  tricksByDeclarer,
  valuesOfCards,
} from "./values.ts";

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
  /** The most bytes that it may use: 256 MB unless given. Less makes hard deals slower. */
  readonly memory?: number;
}

const LEAST_MEMORY = 2 ** 20;
const MOST_MEMORY = 2 ** 30;

/** A solver that works on the calling thread. Keep it, since its questions share their work. */
export function createSolver({ memory = DEFAULT_MEMORY }: SolverOptions = {}): Solver {
  if (!(memory >= LEAST_MEMORY && memory <= MOST_MEMORY)) {
    throw new RangeError(`A solver's memory is in bytes, from 1 MB to 1 GB, not ${memory}`);
  }
  return solverOn(new Engine(loadSearch(), memory));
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
  function setUp(position: Unchecked): Answer<Deal> {
    const hands = handsAtTrickStart(position);
    if (hands.ok) engine.setUp(hands.value, position.strain, position.trick.leader);
    return hands;
  }

  function value(position: Unchecked, guess?: number): Answer<number> {
    const hands = setUp(position);
    if (!hands.ok) return hands;
    const { strain, trick } = position;
    const start = guess ?? guessTricks(hands.value, strain, nextToPlay(trick));
    return ok(mostThat((tricks) => canTake(engine, trick, tricks), start, engine.tricksLeft));
  }

  function cardValues(position: Position, among?: readonly Card[]): Answer<readonly CardValue[]> {
    const best = value(position);
    if (!best.ok) return best;
    const { hands, trick } = position;
    const legal = sortCards(playableFrom(hands[nextToPlay(trick)], trick));
    const cards = legal.filter((card) => among?.includes(card) ?? true);
    return ok(valuesOfCards(engine, cards, trick, best.value));
  }

  /** Declarer's total at the start and after each card. Each total is the guess at the next. */
  function follow(start: Play, cards: readonly Card[]): Answer<PlayTrace> {
    const hands = handsAtTrickStart(positionOf(start));
    if (!hands.ok) return hands;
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
      const hands = handsAtTrickStart(opening(deal, { strain, declarer: "N" }));
      return hands.ok ? ok(tricksByDeclarer(engine, hands.value, strain)) : hands;
    },

    table(deal) {
      const hands = handsAtTrickStart(opening(deal, { strain: "NT", declarer: "N" }));
      return hands.ok ? ok(tableOf(engine, hands.value)) : hands;
    },

    canTake(position, tricks) {
      // The search would read it as a need for no tricks, and store a false verdict.
      if (Number.isNaN(Math.ceil(tricks)))
        return err({ kind: "malformed", reason: `${tricks} is not a number of tricks` });
      const hands = setUp(position);
      return hands.ok ? ok(canTake(engine, position.trick, Math.ceil(tricks))) : hands;
    },

    trace(deal, declaration, cards) {
      const hands = handsAtTrickStart(opening(deal, declaration));
      if (!hands.ok) return hands;
      const start = startPlay(hands.value, { ...declaration, level: 1, doubling: "" });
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
