import { holding } from "./cards";
import {
  BALANCES,
  balance,
  choices,
  holders,
  KINDS,
  kindOf,
  lengths,
  owners,
  TRICKS_NEEDED,
  tricksNeeded,
} from "./features";
import { HISTORY_KINDS, historyFor, historyIn } from "./history";
import { Order, offer, offerNothing, slots } from "./order";
import { bottomOf, nextToBottom, runsOf } from "./runs";
import { LEADER, Trick } from "./trick";
import { beginGroup, row } from "./weights";

const BY_TOPS = 0;
const BY_LENGTHS = BY_TOPS + KINDS * 256;
const BY_RUFFS = BY_LENGTHS + KINDS * 256;
const BY_BALANCE = BY_RUFFS + 2 * 16 * 8 * 4;
const BY_TRUMPS = BY_BALANCE + KINDS * BALANCES * 16;
const BY_TRICKS_NEEDED = BY_TRUMPS + 2 * BALANCES * 4 * 4;
const BY_CHOICES = BY_TRICKS_NEEDED + KINDS * TRICKS_NEEDED * 16;
const BY_HISTORY = BY_CHOICES + KINDS * 64;
export const LEAD_ROWS_END = BY_HISTORY + KINDS * HISTORY_KINDS * HISTORY_KINDS;

const OWN_LENGTHS: u64 = 0xffff;
const SIDES_LENGTHS: u64 = 0x0000ffff0000ffff;

/** Each suit offers its highest card, its lowest, and the next to each of those. */
export function orderLeads(order: Order, trick: Trick, need: i32): void {
  const shape = trick.shape;
  const neededFeature = tricksNeeded(trick, need);
  const trumpHolders = holders(shape, 0);
  const trumpPower = balance(shape, LEADER, 0) * 4 + owners(trick, 0, 1);
  const looseHistory = historyFor(((shape & OWN_LENGTHS) << 4) | trick.leader);
  const history = historyFor(((shape & SIDES_LENGTHS) << 4) | (4 + trick.leader));
  order.looseHistory = looseHistory;
  order.history = history;

  for (let suit = 0; suit < 4; suit++) {
    const own = holding(trick.hand0, suit);
    if (!own) {
      offerNothing(order, suit);
      continue;
    }
    const kind = kindOf(trick, suit);
    const topTwo = owners(trick, suit, 2);
    const replies = choices(holding(trick.hand1, suit)) * 4 + choices(holding(trick.hand3, suit));
    const histories = historyIn(looseHistory, suit) * HISTORY_KINDS + historyIn(history, suit);
    beginGroup(suit);
    let scores =
      row(BY_TOPS + kind * 256 + owners(trick, suit, 4)) +
      row(BY_LENGTHS + kind * 256 + lengths(shape, suit)) +
      row(BY_BALANCE + (kind * BALANCES + balance(shape, LEADER, suit)) * 16 + topTwo) +
      row(BY_TRICKS_NEEDED + (kind * TRICKS_NEEDED + neededFeature) * 16 + topTwo) +
      row(BY_CHOICES + kind * 64 + replies * 4 + choices(own)) +
      row(BY_HISTORY + kind * HISTORY_KINDS * HISTORY_KINDS + histories);
    if (kind) {
      const master = owners(trick, suit, 1);
      const ruffs = trumpHolders * 8 + (holders(shape, suit) >> 1);
      scores += row(BY_RUFFS + ((kind - 1) * 128 + ruffs) * 4 + master);
      scores += row(BY_TRUMPS + ((kind - 1) * BALANCES * 4 + trumpPower) * 4 + master);
    }
    offer(order, suit, suit, scores, leadSlots(own));
  }
}

/** @inline */
function leadSlots(own: i32): u32 {
  const tops = runsOf(own);
  const top = ctz(tops);
  const bottom = bottomOf(tops);
  return slots(top, bottom, min(ctz(tops & (tops - 1)), bottom), nextToBottom(tops));
}
