import { isVulnerable, type Vulnerability } from "../board.ts";
import { type Contract, type FinalBid, tricksNeeded } from "../contract.ts";
import { HAND_SIZE } from "../hand.ts";
import { type Side, sideOf } from "../seat.ts";

/** How a board ended: passed out, or in a contract with declarer's tricks. */
export type BoardResult = { readonly contract: "Pass" } | PlayedResult;

/** A board that was not passed out. `tricks` is declarer's total, from 0 to 13. */
export interface PlayedResult {
  readonly contract: Contract;
  readonly tricks: number;
}

/** What a contract earns in every form of scoring. Game and part-score bonuses differ by form. */
export interface Points {
  /** For the tricks bid and made: "below the line" in rubber bridge. */
  readonly contract: number;
  readonly overtricks: number;
  readonly slam: number;
  /** For making a doubled or redoubled contract. */
  readonly insult: number;
  /** The defenders' points. */
  readonly undertricks: number;
}

/** The trick points that make a game. */
export const GAME = 100;

const TRICK_VALUES = { C: 20, D: 20, H: 30, S: 30, NT: 30 } as const;
const FIRST_NOTRUMP_TRICK_EXTRA = 10;
const MULTIPLIERS = { "": 1, X: 2, XX: 4 } as const;
const NO_POINTS: Points = { contract: 0, overtricks: 0, slam: 0, insult: 0, undertricks: 0 };

/** Law 77. */
export function pointsFor(bid: FinalBid, tricks: number, vulnerable: boolean): Points {
  if (!(tricks >= 0 && tricks <= HAND_SIZE)) throw new RangeError(`Nobody takes ${tricks} tricks`);
  const { level, strain, doubling } = bid;
  const extra = tricks - tricksNeeded(bid);
  if (extra < 0) return { ...NO_POINTS, undertricks: penalty(bid, -extra, vulnerable) };

  const multiplier = MULTIPLIERS[doubling];
  const undoubled =
    level * TRICK_VALUES[strain] + (strain === "NT" ? FIRST_NOTRUMP_TRICK_EXTRA : 0);
  const doubledOvertrick = (vulnerable ? 100 : 50) * multiplier;
  return {
    contract: undoubled * multiplier,
    overtricks: extra * (doubling ? doubledOvertrick : TRICK_VALUES[strain]),
    slam: slamBonus(level, vulnerable),
    insult: doubling ? 25 * multiplier : 0,
    undertricks: 0,
  };
}

function slamBonus(level: number, vulnerable: boolean): number {
  if (level === 7) return vulnerable ? 1500 : 1000;
  if (level === 6) return vulnerable ? 750 : 500;
  return 0;
}

function penalty({ doubling }: FinalBid, down: number, vulnerable: boolean): number {
  if (!doubling) return down * (vulnerable ? 100 : 50);
  // Vulnerable: 200, then 300 each. Otherwise 100, 200, 200, then 300 each.
  const doubled = vulnerable ? 300 * down - 100 : Math.max(200 * down - 100, 300 * down - 400);
  return doubling === "XX" ? 2 * doubled : doubled;
}

export const gameBonus = (vulnerable: boolean): number => (vulnerable ? 500 : 300);

const PART_SCORE_BONUS = 50;

/** At duplicate every contract that is made earns a bonus at once: for game, or for a part-score. */
export function duplicatePoints(
  bid: FinalBid,
  tricks: number,
  vulnerable: boolean,
): Points & { readonly bonus: number } {
  const { contract, overtricks, slam, insult, undertricks } = pointsFor(bid, tricks, vulnerable);
  const forMaking = contract >= GAME ? gameBonus(vulnerable) : PART_SCORE_BONUS;
  return {
    contract,
    overtricks,
    slam,
    insult,
    undertricks,
    bonus: undertricks > 0 ? 0 : forMaking,
  };
}

/** Declarer's score at duplicate, negative when the contract fails. */
export function duplicateScore(bid: FinalBid, tricks: number, vulnerable: boolean): number {
  const { contract, overtricks, slam, insult, bonus, undertricks } = duplicatePoints(
    bid,
    tricks,
    vulnerable,
  );
  return contract + overtricks + slam + insult + bonus - undertricks;
}

/** Turns a side's score into North-South's, or back. It never gives -0, which JSON cannot hold. */
export const forNorthSouth = (score: number, side: Side): number =>
  side === "NS" ? score : 0 - score;

/** North-South's score at duplicate, as a travelling sheet has it. */
export function northSouthScore(result: BoardResult, vulnerability: Vulnerability): number {
  if (result.contract === "Pass") return 0;
  const side = sideOf(result.contract.declarer);
  return forNorthSouth(
    duplicateScore(result.contract, result.tricks, isVulnerable(vulnerability, side)),
    side,
  );
}
