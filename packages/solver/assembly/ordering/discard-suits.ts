import { shortHash } from "../hash";
import { holdingIn, LAYOUT_BITS, lengthIn } from "../layouts";
import { bottomOf, nextToBottom, runsOf, topOf } from "../runs";
import { BALANCES, balance, compare, LENGTHS, lengths, owners } from "./features";
import { isSampling } from "./fitting";
import { FOLLOW_ROWS_END } from "./follows";
import { NOT_OFFERED, slots } from "./order";
import { plusRow, row } from "./weights";

/** On the leader's side or not, and with a trump or not. */
const ROLES = 4;
/** In place of a role, for the trumps themselves. */
export const RUFFING = ROLES;
export const STANDINGS = BALANCES * 4;
const BY_TOPS = FOLLOW_ROWS_END;
const BY_LENGTHS = BY_TOPS + ROLES * 256;
const BY_STANDING = BY_LENGTHS + ROLES * LENGTHS;
const BY_ENEMY_LENGTHS = BY_STANDING + ROLES * STANDINGS * 4;
const BY_GUARDS = BY_ENEMY_LENGTHS + ROLES * 25 * 16;
export const DISCARD_ROWS_END = BY_GUARDS + ROLES * 4 * 5 * 5 * 5;

/** What a suit's layout says about discarding from it. Seats count from the player's own. */
@unmanaged
export class DiscardSuit {
  /** For trumps, there is only the standing of the suit instead. */
  scores: u64;
  key: u32;
  /** The slots: its lowest card, the next, the lowest again, and the highest. */
  ranks: u32;
}

const SUIT_BYTES = 16;
const CACHE_BITS = 12;
const CACHE = memory.data(SUIT_BYTES << CACHE_BITS, 64);

/** The answer is good until the next call. @inline */
export function discardSuit(layout: u32, role: i32): DiscardSuit {
  const key = layout | (role << LAYOUT_BITS);
  const suit = changetype<DiscardSuit>(CACHE + shortHash(key, CACHE_BITS) * SUIT_BYTES);
  if (suit.key !== key || (FITTING && isSampling)) describe(suit, key);
  return suit;
}

function describe(suit: DiscardSuit, key: u32): void {
  const role = i32(key >> LAYOUT_BITS);
  const runs = runsOf(holdingIn(key, 0));
  const standing = balance(key, 0) * 4 + owners(key, 1);
  suit.key = key;
  suit.ranks = runs ? slots(bottomOf(runs), nextToBottom(runs), bottomOf(runs), ctz(runs)) : 0;
  if (role === RUFFING) suit.scores = standing;
  else
    suit.scores = i64x2.extract_lane(
      runs ? scoresOf(key, role, standing) : i16x8.splat(NOT_OFFERED),
      0,
    );
}

function scoresOf(key: u32, role: i32, standing: i32): v128 {
  const length = lengthIn(key, 0);
  const enemies = compare(length, lengthIn(key, 1)) * 5 + compare(length, lengthIn(key, 3));
  // Whether his best card is a stopper depends on the enemy's higher cards and length.
  const higher = (holdingIn(key, 1) | holdingIn(key, 3)) & ((1 << topOf(holdingIn(key, 0))) - 1);
  const longest = max(lengthIn(key, 1), lengthIn(key, 3));
  const guards = (min(popcnt(higher), 4) * 5 + min(length - 1, 4)) * 5 + min(longest, 4);
  let scores = row(BY_TOPS + role * 256 + owners(key, 4));
  scores = plusRow(scores, BY_LENGTHS + role * LENGTHS + lengths(key));
  scores = plusRow(scores, BY_STANDING + (role * STANDINGS + standing) * 4 + min(length - 1, 3));
  scores = plusRow(scores, BY_ENEMY_LENGTHS + (role * 25 + enemies) * 16 + owners(key, 2));
  return plusRow(scores, BY_GUARDS + (role * 4 + owners(key, 1)) * 125 + guards);
}
