import { holding } from "../cards";
import { layoutOf } from "../layouts";
import { bottomOf, cheapestAbove, nextToBottom, runsOf, topOf } from "../runs";
import { FOURTH, handOf, SECOND, suitLed, Trick, trumps } from "../trick";
import { isWinningFor, rankToBeat } from "../winning";
import {
  BALANCES,
  balance,
  KINDS,
  kindOf,
  LENGTHS,
  lengths,
  owners,
  TRICKS_NEEDED,
  tricksNeeded,
} from "./features";
import { LEAD_ROWS_END } from "./leads";
import { NOT_OFFERED, Order, offer, slots } from "./order";
import { beginGroup, plusRow, row } from "./weights";

/** Each kind of suit, for each of the three seats that follow. */
const ROLES = KINDS * 3;
const BY_CONTEST = LEAD_ROWS_END;
const BY_TOPS = BY_CONTEST + ROLES * 128;
const BY_BALANCE = BY_TOPS + ROLES * 64 * 4;
const BY_TRICKS_NEEDED = BY_BALANCE + ROLES * BALANCES * 4;
const BY_LENGTHS = BY_TRICKS_NEEDED + ROLES * TRICKS_NEEDED * 4;
export const FOLLOW_ROWS_END = BY_LENGTHS + ROLES * LENGTHS;

/**
 * Offers the lowest card, the cheapest that wins for now, the cheapest that the next player cannot
 * beat, and the highest.
 */
export function orderFollows(order: Order, trick: Trick, seat: i32, need: i32, winner: u64): void {
  const suit = suitLed(trick);
  const rank = rankToBeat(trick, winner);
  const nextHand = seat === FOURTH ? 0 : handOf(trick, seat + 1);
  const threat = topOf(holding(nextHand, suit));
  const runs = runsOf(holding(handOf(trick, seat), suit));
  const top = ctz(runs);
  const bottom = bottomOf(runs);
  const cheap = cheapestAbove(runs, rank, nextToBottom(runs));
  const sure = cheapestAbove(runs, min(rank, threat), cheap);

  const partner = seat === SECOND ? holding(trick.hand3, suit) : 0;
  const partnerWillWin = partner
    ? topOf(partner) < min(rank, threat)
    : (trick.hand3 & trumps) !== 0;
  const isPartners = seat === SECOND ? partnerWillWin : isWinningFor(trick, winner, seat);
  const gist = i32(top < rank) | (i32(isPartners) << 1);
  let contest = gist | (i32(bottom < rank) << 2);
  if (seat !== FOURTH) {
    const nextRuffs = !holding(nextHand, suit) && (nextHand & trumps) !== 0;
    contest |= (i32(top < threat) << 3) | (i32(threat < rank) << 4) | (i32(nextRuffs) << 5);
  }
  if (seat === SECOND) contest |= i32(topOf(partner) < rank) << 6;

  const layout = layoutOf(trick, suit);
  const role = kindOf(trick, suit) * 3 + seat - 1;
  beginGroup(suit);
  let scores = row(BY_CONTEST + role * 128 + contest);
  scores = plusRow(scores, BY_TOPS + (role * 64 + owners(layout, 3)) * 4 + gist);
  scores = plusRow(scores, BY_BALANCE + (role * BALANCES + balance(layout, seat)) * 4 + gist);
  scores = plusRow(
    scores,
    BY_TRICKS_NEEDED + (role * TRICKS_NEEDED + tricksNeeded(trick, need)) * 4 + gist,
  );
  scores = plusRow(scores, BY_LENGTHS + role * LENGTHS + lengths(layout));
  for (let other = 0; other < 4; other++) offer(order, other, i16x8.splat(NOT_OFFERED), 0);
  offer(order, suit, scores, slots(bottom, cheap, sure, top));
}
