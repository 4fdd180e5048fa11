import type { Level, Strain } from "./call.ts";
import type { Seat } from "./seat.ts";

export type Doubling = "" | "X" | "XX";

/** A contract without its declarer, which is all that its score depends on. */
export interface FinalBid {
  readonly level: Level;
  readonly strain: Strain;
  readonly doubling: Doubling;
}

export interface Contract extends FinalBid {
  readonly declarer: Seat;
}

/** The first six tricks, which do not count toward a contract. */
export const BOOK = 6;

export const tricksNeeded = ({ level }: Pick<FinalBid, "level">): number => BOOK + level;
