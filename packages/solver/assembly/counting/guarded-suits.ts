import { shortHash } from "../hash";
import { holdingIn, LAYOUT_BITS, lengthIn } from "../layouts";
import { topRun } from "../runs";
import { FOURTH, LEADER, PARTNER, SECOND } from "../trick";
import { roundsBeforeStopper } from "./stoppers";

/** What the leader's opponents can do about one suit. One of them guards it. */
@unmanaged
export class GuardedSuit {
  /** Small counts side by side, so that those of the four suits can be added up at once. */
  counts: u64;
  layout: u32;
  /** The top cards that the counts depend on. */
  ranks: i32;
}

// The low byte of the counts is how many rounds the leader's side can win without losing the lead.
// After it each opponent has these, of four bits each.
/** Suits that he stops, but not on the first round. */
export const STOPPERS = 0;
/** Suits in which he has the top card. */
export const MASTERS_HELD = 4;
/** The tricks that he can cash in those. */
export const WINNERS = 8;
/** Suits that he can lead to his partner's top card. */
export const LINKS = 12;

// Each hand of the leader's side that has a trump has these.
/** Rounds to which it cannot follow. */
export const DISCARDS = 0;
/** Guards that it could ruff after one discard; and, in the next four bits, after two. */
export const RUFFABLE = 4;
export const MOST_DISCARDS = 2;

/** Where a seat's counts start. @inline */
export function countsOf(seat: i32): i32 {
  return seat & 1 ? (seat === SECOND ? 8 : 24) : seat === LEADER ? 40 : 52;
}

/** The flag in a side suit's key for the leader, or his partner, having a trump. @inline */
export function ruffFlag(seat: i32): u32 {
  return (seat === LEADER ? 1 : 2) << LAYOUT_BITS;
}

/** Deeper stoppers settle more positions, but their verdicts serve fewer. */
const STOPPER_RANKS = 0b1111;
const SUIT_BYTES = 16;
const CACHE_BITS = 12;
const CACHE = memory.data(SUIT_BYTES << CACHE_BITS, 64);

/** The layout may have flags. The answer is good until the next call. @inline */
export function guardedSuit(layout: u32): GuardedSuit {
  const suit = changetype<GuardedSuit>(CACHE + shortHash(layout, CACHE_BITS) * SUIT_BYTES);
  if (suit.layout !== layout) describe(suit, layout);
  return suit;
}

function describe(suit: GuardedSuit, layout: u32): void {
  const longest = max(lengthIn(layout, LEADER), lengthIn(layout, PARTNER));
  suit.layout = layout;
  if (holdingIn(layout, SECOND) & 1) describeMaster(suit, SECOND, longest);
  else if (holdingIn(layout, FOURTH) & 1) describeMaster(suit, FOURTH, longest);
  else describeStopper(suit, longest);

  const rounds = i32(suit.counts & 255);
  if (rounds >= min(lengthUnruffed(layout, LEADER), lengthUnruffed(layout, PARTNER))) {
    suit.counts = longest;
    suit.ranks = 0;
  }
  if (layout & ruffFlag(LEADER)) addDiscards(suit, LEADER);
  if (layout & ruffFlag(PARTNER)) addDiscards(suit, PARTNER);
}

/** For how many rounds this hand cannot ruff, unless it discards from the suit. */
function lengthUnruffed(layout: u32, seat: i32): i32 {
  return layout & ruffFlag(seat) ? lengthIn(layout, seat) : 14;
}

function addDiscards(suit: GuardedSuit, seat: i32): void {
  const losers = lengthIn(suit.layout, seat) - i32(suit.counts & 255);
  const ruffable = suit.ranks ? i32(losers <= 1) | (i32(losers <= 2) << 4) : 0;
  suit.counts |= u64((max(-losers, 0) << DISCARDS) | (ruffable << RUFFABLE)) << countsOf(seat);
}

function describeMaster(suit: GuardedSuit, seat: i32, longest: i32): void {
  const own = holdingIn(suit.layout, seat);
  const partnersLength = lengthIn(suit.layout, seat ^ 2);
  const followed = max(longest, partnersLength);
  // Once nobody else can follow, small cards win too.
  const winners = topRun(own) >= followed ? popcnt(own) : topRun(own);
  const counts = (1 << MASTERS_HELD) | (winners << WINNERS);
  const link = u64(partnersLength > 0) << (countsOf(seat ^ 2) + LINKS);
  suit.counts = (u64(counts) << countsOf(seat)) | link;
  suit.ranks = (1 << min(winners, followed)) - 1;
}

/** The stopper that takes effect soonest, and of those the one that needs the fewest ranks. */
function describeStopper(suit: GuardedSuit, longest: i32): void {
  const layout = suit.layout;
  const second = holdingIn(layout, SECOND);
  let fewest = longest;
  suit.counts = longest;
  suit.ranks = 0;
  for (let rest = (second | holdingIn(layout, FOURTH)) & STOPPER_RANKS; rest; rest &= rest - 1) {
    const ranks = rest ^ (rest - 1);
    const seat = second & rest & ranks ? SECOND : FOURTH;
    const own = holdingIn(layout, seat);
    const before = holdingIn(layout, seat - 1);
    const rounds = roundsBeforeStopper(
      before,
      holdingIn(layout, (seat + 1) & 3),
      own & ranks,
      popcnt(own),
    );
    if (rounds >= fewest) continue;
    fewest = rounds;
    suit.counts = (u64(1) << (countsOf(seat) + STOPPERS)) | u64(rounds);
    suit.ranks = ranks;
  }
}
