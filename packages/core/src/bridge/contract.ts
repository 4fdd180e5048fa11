import type { Level, Strain } from "./call.ts";
import type { Seat } from "./seat.ts";

/** Undoubled, doubled or redoubled, as it is written after a bid. */
export type Doubling = "" | "X" | "XX";

/** A contract without its declarer, which is all that its score depends on. */
export interface FinalBid {
  readonly level: Level;
  readonly strain: Strain;
  readonly doubling: Doubling;
}

/** What an auction ends in, unless the board is passed out. */
export interface Contract extends FinalBid {
  readonly declarer: Seat;
}

/** The first six tricks, which do not count toward a contract. */
export const BOOK = 6;

/** How many of the thirteen declarer must take: the level plus six. */
export const tricksNeeded = ({ level }: Pick<FinalBid, "level">): number => BOOK + level;
