import { unwrap } from "@parlor/core";
import {
  type Card,
  declarerTricks,
  legalCards,
  type Play,
  playCard,
  SEATS,
  type Suit,
  suitOf,
} from "@parlor/core/bridge";
import { isDeclarersTurn, tricksLeft } from "@parlor/core/bridge/internal";
import { createSolver, positionOf, type Solver, type SolverOptions } from "@parlor/solver";
import { totalsAfter } from "../totals.ts";
import { declarersMoves, defendersMoves } from "./moves.ts";
import { type Twins, withoutFinesse } from "./twins.ts";

type Pair = Twins["plays"];

/** Enough to play a hand out and think again a few times. */
const POSITIONS_A_SEARCH = 120;

const after = ([one, other]: Pair, card: Card): Pair => [
  unwrap(playCard(one, card)),
  unwrap(playCard(other, card)),
];

function canReach(solver: Solver, play: Play, goal: number): boolean {
  const needed = goal - declarerTricks(play);
  return isDeclarersTurn(play)
    ? unwrap(solver.canTake(positionOf(play), needed))
    : !unwrap(solver.canTake(positionOf(play), tricksLeft(play) - needed + 1));
}

const keyOf = (play: Play, goal: number): string =>
  [goal - declarerTricks(play), play.trick.leader, ...SEATS.map((seat) => play.hands[seat])].join();

/**
 * Looks for one line that takes so many tricks in both of two twin deals. The defenders play the same
 * cards in both for as long as they can, so declarer must too. Once they cannot, nothing is left to guess.
 */
export class LineFinder {
  /** How many of declarer's turns it has looked at. */
  positions = 0;
  /** One for each deal, so that neither loses its tables to the other. */
  readonly #solvers: readonly [Solver, Solver];
  readonly #spare: Solver;
  /** Starts of tricks that have been settled, since many orders of play reach the same one. */
  readonly #known = new WeakMap<Twins, Map<string, boolean>>();

  /** The options are for each of its three solvers. */
  constructor(options: SolverOptions = {}) {
    this.#solvers = [createSolver(options), createSolver(options)];
    this.#spare = createSolver(options);
  }

  get cardsSearched(): number {
    return [...this.#solvers, this.#spare].reduce(
      (sum, solver) => sum + solver.usage().cardsSearched,
      0,
    );
  }

  /** The most that declarer can take in both deals after this card, with the hands open. */
  goalAfter({ plays }: Twins, card: Card): number {
    return Math.min(...this.#totals(plays, [card]).map((totals) => totals.get(card) ?? 0));
  }

  /** The goal must be within `goalAfter`. A line that is not found soon counts as none. */
  finds(twins: Twins, card: Card, goal: number): boolean {
    const start = after(twins.plays, card);
    // The solver finds any line that leaves the suit alone. The search is for the rest, such as a throw-in.
    if (start.every((play) => canReach(this.#spare, withoutFinesse(play, twins.honour), goal)))
      return true;

    const guessed = suitOf(twins.honour);
    const known = this.#known.get(twins) ?? new Map<string, boolean>();
    this.#known.set(twins, known);
    const last = this.positions + POSITIONS_A_SEARCH;

    const choose = (pair: Pair): boolean => {
      if (!isDeclarersTurn(pair[0])) {
        const defence = this.#defence(pair, guessed);
        return defence === undefined || search(after(pair, defence));
      }
      this.positions++;
      const isForced = legalCards(pair[0]).length === 1;
      return declarersMoves(pair[0], guessed).some((move) => {
        if (this.positions > last) return false;
        const next = after(pair, move);
        return (isForced || this.#canBothReach(next, goal)) && search(next);
      });
    };
    const search = (pair: Pair): boolean => {
      const [play] = pair;
      if (declarerTricks(play) >= goal || tricksLeft(play) <= 1) return true;
      if (play.trick.cards.length > 0) return choose(pair);
      const key = keyOf(play, goal);
      const isFound = known.get(key) ?? choose(pair);
      if (this.positions <= last) known.set(key, isFound);
      return isFound;
    };
    return search(start);
  }

  #totals([one, other]: Pair, cards: readonly Card[]): Map<Card, number>[] {
    const [first, second] = this.#solvers;
    return [totalsAfter(first, one, cards), totalsAfter(second, other, cards)];
  }

  #canBothReach([one, other]: Pair, goal: number): boolean {
    const [first, second] = this.#solvers;
    return canReach(first, one, goal) && canReach(second, other, goal);
  }

  /** The card in common that gives least away. */
  #defence(pair: Pair, guessed: Suit): Card | undefined {
    const [one, other] = pair;
    const inOther = legalCards(other);
    const common = legalCards(one).filter((card) => inOther.includes(card));
    const moves = defendersMoves(one, common, guessed);
    if (moves.length <= 1) return moves[0];
    const totals = this.#totals(pair, moves);
    const sum = (card: Card): number => totals.reduce((all, one) => all + (one.get(card) ?? 0), 0);
    return moves.reduce((best, card) => (sum(card) < sum(best) ? card : best));
  }
}
