import { holding } from "./cards";
import { BALANCES, balance, KINDS, kindOf, owners, TRICKS_NEEDED, tricksNeeded } from "./features";
import { HISTORY_KINDS, historyFor, historyIn } from "./history";
import { LEAD_ROWS_END } from "./leads";
import { Order, offer, offerNothing, slots } from "./order";
import { bottomOf, cheapestAbove, nextToBottom, runsOf, topOf } from "./runs";
import { FOURTH, handOf, SECOND, Trick, trumps } from "./trick";
import { beginGroup, row } from "./weights";
import { isWinningFor, rankToBeat } from "./winning";

/** Each kind of suit, for each of the three seats that follow. */
const ROLES = KINDS * 3;
const BY_CONTEST = LEAD_ROWS_END;
const BY_TOPS = BY_CONTEST + ROLES * 128;
const BY_BALANCE = BY_TOPS + ROLES * 64 * 4;
const BY_TRICKS_NEEDED = BY_BALANCE + ROLES * BALANCES * 4;
const BY_HISTORY = BY_TRICKS_NEEDED + ROLES * TRICKS_NEEDED * 4;
export const FOLLOW_ROWS_END = BY_HISTORY + ROLES * HISTORY_KINDS * 4;

/**
 * Offers the lowest card, the cheapest that wins for now, the cheapest that the next player cannot
 * beat, and the highest. @inline
 */
export function orderFollows(order: Order, trick: Trick, seat: i32, need: i32, winning: i32): void {
  const suit = trick.led;
  const rank = rankToBeat(winning, suit);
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
  const isPartners = seat === SECOND ? partnerWillWin : isWinningFor(winning, seat);
  const gist = i32(top < rank) | (i32(isPartners) << 1);
  let contest = gist | (i32(bottom < rank) << 2);
  if (seat !== FOURTH) {
    const nextRuffs = !holding(nextHand, suit) && (nextHand & trumps) !== 0;
    contest |= (i32(top < threat) << 3) | (i32(threat < rank) << 4) | (i32(nextRuffs) << 5);
  }
  if (seat === SECOND) contest |= i32(topOf(partner) < rank) << 6;

  const layout = (u64(holding(trick.theirs, suit)) << 32) | (u64(holding(trick.later, suit)) << 16);
  const history = historyFor(
    (u64(trick.leader * 4 + suit + 1) << 48) | layout | u64((winning << 2) | seat),
  );
  order.history = history;
  order.looseHistory = history;

  const role = kindOf(trick, suit) * 3 + seat - 1;
  beginGroup(0);
  const scores =
    row(BY_CONTEST + role * 128 + contest) +
    row(BY_TOPS + (role * 64 + owners(trick, suit, 3)) * 4 + gist) +
    row(BY_BALANCE + (role * BALANCES + balance(trick.shape, seat, suit)) * 4 + gist) +
    row(BY_TRICKS_NEEDED + (role * TRICKS_NEEDED + tricksNeeded(trick, need)) * 4 + gist) +
    row(BY_HISTORY + (role * HISTORY_KINDS + historyIn(history, 0)) * 4 + gist);
  offer(order, 0, suit, scores, slots(bottom, cheap, sure, top));
  offerNothing(order, 1);
  offerNothing(order, 2);
  offerNothing(order, 3);
}
