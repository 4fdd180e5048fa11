// Spoof: each player is dealt up to three coins in secret, and they take turns to guess the total.
// These are the bare rules. reducer.ts and flow.ts each make a game of them.
import { below, type Dice, err, ok, type Prompt, type Result } from "parlor/core";

export const SEATS = ["ann", "bob"] as const;
export const MOST_COINS = 3;

export type Seat = (typeof SEATS)[number];
export type BySeat = Readonly<Record<Seat, number>>;

export interface Round {
  readonly number: number;
  readonly coins: BySeat;
  /** The first guess of the round, once it is made. */
  readonly called: number | null;
  readonly score: BySeat;
}

export interface Spoof {
  readonly options: { readonly rounds: number };
  readonly seat: Seat;
  readonly move: { readonly guess: number };
  readonly event: { readonly kind: "revealed"; readonly coins: BySeat };
  readonly refusal: { readonly kind: "impossible" | "taken" };
  readonly view: Omit<Round, "coins"> & { readonly coins: number };
  readonly outcome: { readonly id: Seat | "draw" };
  readonly snapshot: Round;
}

const GUESSES = Array.from({ length: 2 * MOST_COINS + 1 }, (_, guess) => ({ guess }));

export const NO_SCORE: BySeat = { ann: 0, bob: 0 };

export function deal(dice: Dice, number: number, score: BySeat): Round {
  const coins = { ann: below(dice, MOST_COINS + 1), bob: below(dice, MOST_COINS + 1) };
  return { number, coins, called: null, score };
}

/** The players take turns to guess first. */
export const guesserIn = ({ number, called }: Round): Seat =>
  (number % 2 === 1) === (called === null) ? "ann" : "bob";

export function checkGuess(round: Round, guess: number): Result<number, Spoof["refusal"]> {
  if (GUESSES[guess] === undefined) return err({ kind: "impossible" });
  return guess === round.called ? err({ kind: "taken" }) : ok(guess);
}

export function scoreAfter(round: Round, reply: number): BySeat {
  const total = round.coins.ann + round.coins.bob;
  const winner = guesserIn(reply === total ? round : { ...round, called: null });
  const isWon = reply === total || round.called === total;
  return isWon ? { ...round.score, [winner]: round.score[winner] + 1 } : round.score;
}

export function outcomeOf({ ann, bob }: BySeat): Spoof["outcome"] {
  if (ann === bob) return { id: "draw" };
  return { id: ann > bob ? "ann" : "bob" };
}

export const promptIn = (round: Round): Prompt<Spoof> => ({
  id: "guess",
  seat: guesserIn(round),
  offer: { kind: "list", moves: GUESSES.filter(({ guess }) => guess !== round.called) },
});

export const viewOf = (round: Round, seat: Seat): Spoof["view"] => ({
  ...round,
  coins: round.coins[seat],
});
