import { isVulnerable, type Vulnerability } from "../board.ts";
import { tricksNeeded } from "../contract.ts";
import { type Seat, seatAfter, sideOf } from "../seat.ts";
import { type BoardResult, gameBonus } from "./score.ts";
import { EMPTY_PAD, type Honours, type ScorePad, withEntries, withResult } from "./score-pad.ts";

/** Four-deal bridge: part-scores carry over as in a rubber, and each game is paid at once. */
export interface Chicago extends ScorePad {
  readonly firstDealer: Seat;
  readonly dealsPlayed: number;
  readonly isOver: boolean;
}

export const CHICAGO_DEALS = 4;
const LAST_DEAL_PART_SCORE = 100;

/** An empty pad, before the first of the four deals. */
export const startChicago = (firstDealer: Seat): Chicago => ({
  ...EMPTY_PAD,
  firstDealer,
  dealsPlayed: 0,
  isOver: false,
});

/** Who deals next. The deal moves clockwise, but stays put after a pass-out. */
export const chicagoDealer = ({ firstDealer, dealsPlayed }: Chicago): Seat =>
  seatAfter(firstDealer, dealsPlayed);

/** Nobody on the first deal, the dealer's side on the next two, and everybody on the last. */
export function chicagoVulnerability(chicago: Chicago): Vulnerability {
  if (chicago.dealsPlayed === 0) return "None";
  return chicago.dealsPlayed < CHICAGO_DEALS - 1 ? sideOf(chicagoDealer(chicago)) : "All";
}

/** A deal that is passed out does not count, and the same player deals again. */
export function scoreChicago(
  chicago: Chicago,
  result: BoardResult,
  honours: Honours | null = null,
): Chicago {
  if (result.contract === "Pass" || chicago.isOver) return chicago;
  const side = sideOf(result.contract.declarer);
  const vulnerable = isVulnerable(chicagoVulnerability(chicago), side);
  const dealsPlayed = chicago.dealsPlayed + 1;
  const isOver = dealsPlayed === CHICAGO_DEALS;
  const scored = { ...withResult(chicago, result, vulnerable, honours), dealsPlayed, isOver };

  if (scored.games[side] > chicago.games[side]) {
    return withEntries(scored, { side, reason: "game", points: gameBonus(vulnerable) });
  }
  const isMade = result.tricks >= tricksNeeded(result.contract);
  return isOver && isMade
    ? withEntries(scored, { side, reason: "partScore", points: LAST_DEAL_PART_SCORE })
    : scored;
}
