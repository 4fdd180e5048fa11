import { highest, lowest, only } from "../cards";
import { LEADER, Trick } from "../trick";
import { beginSample, endSample, isSampling, mightSample } from "./fitting";
import { orderFollows } from "./follows";
import { recordHistory } from "./history";
import { orderLeads } from "./leads";
import { bestSlot, bestSlotAmong, cardIn, NO_SLOT, Order, orderAt } from "./order";
import { LAST_CARD, lastReply, recordReply } from "./replies";
import { orderVoids } from "./voids";

// Which of a player's `untried` cards to try next. This affects only how long the search takes.

/** @inline */
function hasChoice(cards: u64): bool {
  return (cards & (cards - 1)) !== 0;
}

/** @inline */
export function firstCard(
  trick: Trick,
  seat: i32,
  need: i32,
  winner: u64,
  untried: u64,
  follows: bool,
): i32 {
  const order = orderAt(trick.left, seat);
  if (FITTING) mightSample(order, trick.left, hasChoice(untried), follows);
  if (follows) return firstReply(order, trick, seat, need, winner, untried);
  order.slot = NO_SLOT;
  if (!hasChoice(untried)) return highest(untried);
  if (seat === LEADER) orderLeads(order, trick, need);
  else orderVoids(order, trick, seat, need, winner);
  if (FITTING) beginSample(order, need);
  order.slot = bestSlot(order);
  return cardIn(order, order.slot);
}

/** @inline */
function firstReply(
  order: Order,
  trick: Trick,
  seat: i32,
  need: i32,
  winner: u64,
  untried: u64,
): i32 {
  if (FITTING && isSampling) {
    orderFollows(order, trick, seat, need, winner);
    beginSample(order, need);
    return cardIn(order, bestSlot(order));
  }
  const last = lastReply(trick, seat, winner);
  if (last <= LAST_CARD && only(last) & untried) return last;
  const card = bestReply(order, trick, seat, need, winner, untried);
  recordReply(trick, seat, winner, card);
  return card;
}

function bestReply(
  order: Order,
  trick: Trick,
  seat: i32,
  need: i32,
  winner: u64,
  untried: u64,
): i32 {
  if (!hasChoice(untried)) return highest(untried);
  orderFollows(order, trick, seat, need, winner);
  const slot = bestSlotAmong(order, untried);
  return slot === NO_SLOT ? lowest(untried) : cardIn(order, slot);
}

/** After a card has failed. @inline */
export function nextCard(
  trick: Trick,
  seat: i32,
  need: i32,
  winner: u64,
  untried: u64,
  follows: bool,
): i32 {
  const order = orderAt(trick.left, seat);
  if (follows)
    return hasChoice(untried)
      ? bestReply(order, trick, seat, need, winner, untried)
      : highest(untried);
  order.slot = bestSlotAmong(order, untried);
  return order.slot === NO_SLOT ? lowest(untried) : cardIn(order, order.slot);
}

/** The card last chosen did what its side wanted. @inline */
export function noteSuccess(
  trick: Trick,
  seat: i32,
  winner: u64,
  card: i32,
  follows: bool,
  isFirst: bool,
): void {
  const order = orderAt(trick.left, seat);
  if (FITTING) endSample(order);
  if (follows) {
    if (!isFirst) recordReply(trick, seat, winner, card);
  } else if (order.slot !== NO_SLOT) {
    if (seat === LEADER) recordHistory(order.closeHistory, order.slot);
    recordHistory(order.history, order.slot);
    recordHistory(order.looseHistory, order.slot);
  }
}
