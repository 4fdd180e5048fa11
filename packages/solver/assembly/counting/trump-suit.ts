import { shortHash } from "../hash";
import { holdingIn } from "../layouts";
import { FOURTH, LEADER, PARTNER, SECOND } from "../trick";
import { bestLine, depthOf, leftAfter, roundsOf } from "./cashing";
import { FOURTH_RUFFS, SECOND_RUFFS } from "./side-suits";

@unmanaged
export class TrumpSuit {
  layout: u32;
  /** The longer holding of the leader's side. */
  longest: i32;
  /** For each number of tricks, four bits: the fewest top ranks that make them sure, or `NOT_SURE`. */
  ourDepths: u64;
  theirDepths: u64;
  /** The trump tricks of the leader's side, if he starts by drawing all the trumps that he can. */
  drawnTricks: u16;
  /** How many top ranks they depend on. */
  drawnDepth: u16;
  /** The flags of those who can still ruff after that. */
  ruffers: u32;
}

export const NOT_SURE = 15;
const EVERY_NIBBLE: u64 = u64(-1) / 15;
const SUIT_BYTES = 32;
const CACHE_BITS = 10;
const CACHE = memory.data(SUIT_BYTES << CACHE_BITS, 64);

/** @inline */
export function trumpSuit(layout: u32): TrumpSuit {
  const suit = changetype<TrumpSuit>(CACHE + shortHash(layout, CACHE_BITS) * SUIT_BYTES);
  if (suit.layout !== layout) countTrumps(suit, layout);
  return suit;
}

/** @inline */
export function depthFor(depths: u64, tricks: i32): i32 {
  return i32(depths >> (tricks << 2)) & 15;
}

/**
 * A side can play its high trumps to separate tricks, as far as its longer holding goes, and loses
 * at most one to each of the enemy's. High means the top `depth` ranks, or else any trump at all.
 * The enemy have already followed low to some `rounds`.
 */
function sureTricks(one: i32, other: i32, left: i32, right: i32, rounds: i32, depth: i32): i32 {
  const high = (1 << depth) - 1;
  const longest = max(popcnt(one), popcnt(other));
  const onLeft = max(popcnt(left) - rounds, 0);
  const onRight = max(popcnt(right) - rounds, 0);
  const highEnemies = min(popcnt(left & high), onLeft) + min(popcnt(right & high), onRight);
  const byRank = min(popcnt((one | other) & high), longest) - highEnemies;
  return max(max(byRank, longest - onLeft - onRight), 0);
}

function sureDepths(one: i32, other: i32, left: i32, right: i32): u64 {
  let depths = EVERY_NIBBLE * NOT_SURE;
  for (let depth = popcnt(one | other | left | right); depth >= 0; depth--) {
    const covered = (u64(16) << (sureTricks(one, other, left, right, 0, depth) << 2)) - 1;
    depths = (depths & ~covered) | ((EVERY_NIBBLE * depth) & covered);
  }
  return depths;
}

function countTrumps(suit: TrumpSuit, layout: u32): void {
  const leader = holdingIn(layout, LEADER);
  const second = holdingIn(layout, SECOND);
  const partner = holdingIn(layout, PARTNER);
  const fourth = holdingIn(layout, FOURTH);
  suit.layout = layout;
  suit.longest = max(popcnt(leader), popcnt(partner));
  suit.ourDepths = sureDepths(leader, partner, second, fourth);
  suit.theirDepths = sureDepths(second, fourth, leader, partner);
  countDrawn(
    suit,
    bestLine(layout, max(popcnt(second), popcnt(fourth)), LEADER, false),
    second,
    fourth,
  );
}

function countDrawn(suit: TrumpSuit, line: i64, second: i32, fourth: i32): void {
  const rounds = roundsOf(line);
  const one = leftAfter(line, 0);
  const other = leftAfter(line, 1);
  let most = -1;
  for (let depth = depthOf(line); depth <= max(depthOf(line), 32 - clz(one | other)); depth++) {
    const tricks = rounds + sureTricks(one, other, second, fourth, rounds, depth);
    if (tricks > most) suit.drawnDepth = u16(depth);
    most = max(most, tricks);
  }
  suit.drawnTricks = u16(most);
  suit.ruffers =
    (popcnt(second) > rounds ? SECOND_RUFFS : 0) | (popcnt(fourth) > rounds ? FOURTH_RUFFS : 0);
}
