import { shortHash } from "../hash";
import { holdingIn, LAYOUT_BITS } from "../layouts";
import { bottomOf, nextToBottom, runsOf } from "../runs";
import { FOURTH, LEADER, PARTNER, SECOND } from "../trick";
import {
  BALANCES,
  balance,
  choices,
  holders,
  KINDS,
  LENGTHS,
  lengths,
  owners,
  PECKING_ORDERS,
  peckingOrder,
  twoLengths,
} from "./features";
import { isSampling } from "./fitting";
import { NOT_OFFERED, slots } from "./order";
import { plusRow, row } from "./weights";

const BY_TOPS = 0;
const BY_LENGTHS = BY_TOPS + KINDS * 256;
const BY_BALANCE = BY_LENGTHS + KINDS * LENGTHS;
const BY_CHOICES = BY_BALANCE + KINDS * BALANCES * 16;
const BY_OUR_LENGTHS = BY_CHOICES + KINDS * 64;
const BY_THEIR_LENGTHS = BY_OUR_LENGTHS + KINDS * 64 * 16;
const BY_PECKING_ORDER = BY_THEIR_LENGTHS + KINDS * 64 * 16;
export const LEAD_SUIT_ROWS_END = BY_PECKING_ORDER + KINDS * PECKING_ORDERS;

/** What a suit's layout and kind say about leading it. */
@unmanaged
export class LeadSuit {
  scores: u64;
  key: u32;
  /** The slots: its highest card, its lowest, and the next to each of those. */
  ranks: u32;
  // Features, for the rows that also depend on the rest of the position.
  master: u8;
  topTwo: u8;
  holders: u8;
  balance: u8;
}

const SUIT_BYTES = 32;
const CACHE_BITS = 11;
const CACHE = memory.data(SUIT_BYTES << CACHE_BITS, 64);

/** The answer is good until the next call. @inline */
export function leadSuit(layout: u32, kind: i32): LeadSuit {
  const key = layout | (kind << LAYOUT_BITS);
  const suit = changetype<LeadSuit>(CACHE + shortHash(key, CACHE_BITS) * SUIT_BYTES);
  if (suit.key !== key || (FITTING && isSampling)) describe(suit, key);
  return suit;
}

function describe(suit: LeadSuit, key: u32): void {
  const runs = runsOf(holdingIn(key, LEADER));
  const bottom = bottomOf(runs);
  suit.key = key;
  suit.scores = i64x2.extract_lane(runs ? scoresOf(key) : i16x8.splat(NOT_OFFERED), 0);
  suit.ranks = runs
    ? slots(ctz(runs), bottom, min(ctz(runs & (runs - 1)), bottom), nextToBottom(runs))
    : 0;
  suit.master = u8(owners(key, 1));
  suit.topTwo = u8(owners(key, 2));
  suit.holders = u8(holders(key));
  suit.balance = u8(balance(key, LEADER));
}

function scoresOf(key: u32): v128 {
  const kind = i32(key >> LAYOUT_BITS);
  const replies = choices(holdingIn(key, SECOND)) * 4 + choices(holdingIn(key, FOURTH));
  const topThree = kind * 64 + owners(key, 3);
  let scores = row(BY_TOPS + kind * 256 + owners(key, 4));
  scores = plusRow(scores, BY_LENGTHS + kind * LENGTHS + lengths(key));
  scores = plusRow(
    scores,
    BY_BALANCE + (kind * BALANCES + balance(key, LEADER)) * 16 + owners(key, 2),
  );
  scores = plusRow(scores, BY_CHOICES + kind * 64 + replies * 4 + choices(holdingIn(key, LEADER)));
  scores = plusRow(scores, BY_OUR_LENGTHS + topThree * 16 + twoLengths(key, LEADER, PARTNER));
  scores = plusRow(scores, BY_THEIR_LENGTHS + topThree * 16 + twoLengths(key, SECOND, FOURTH));
  return plusRow(scores, BY_PECKING_ORDER + kind * PECKING_ORDERS + peckingOrder(key));
}
