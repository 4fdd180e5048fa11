import type { Deal } from "./deal.ts";
import { type Seat, type Side, seatAfter } from "./seat.ts";

export const VULNERABILITIES = ["None", "NS", "EW", "All"] as const;
/** Which sides are vulnerable, spelt as in PBN. */
export type Vulnerability = (typeof VULNERABILITIES)[number];

/** A deal, with the conditions that it is played under. */
export interface Board {
  readonly number: number;
  readonly dealer: Seat;
  readonly vulnerable: Vulnerability;
  readonly deal: Deal;
}

/** Law 2. Boards are numbered from 1. */
export const dealerOf = (boardNumber: number): Seat => seatAfter("N", boardNumber - 1);

/** Law 2: each four boards run through the vulnerabilities, starting one later than the last four. */
export function vulnerabilityOf(boardNumber: number): Vulnerability {
  const before = boardNumber - 1;
  return VULNERABILITIES[(before + Math.floor(before / 4)) % 4] ?? "None";
}

/** A board with the dealer and vulnerability that Law 2 gives its number. */
export const boardOf = (number: number, deal: Deal): Board => ({
  number,
  dealer: dealerOf(number),
  vulnerable: vulnerabilityOf(number),
  deal,
});

/** Whether the board's vulnerability takes in this side. */
export const isVulnerable = (vulnerable: Vulnerability, side: Side): boolean =>
  vulnerable === "All" || vulnerable === side;
