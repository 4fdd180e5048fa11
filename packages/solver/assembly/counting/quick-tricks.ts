import { EMPTY_LAYOUT, layoutsOf } from "../layouts";
import { ownersOf, Trick, trumps } from "../trick";
import { MADE, UNSETTLED } from "../verdict";
import { SIDE_SUIT_BYTES, SideSuit, sideSuit } from "./side-suits";
import { sureLosers } from "./sure-losers";
import { depthFor, NOT_SURE, trumpSuit } from "./trump-suit";

/** Copies, since one suit's entry in the cache may take the place of another's. */
const SUITS = memory.data(4 * SIDE_SUIT_BYTES, 64);

/** @inline */
function suitAt(suit: i32): SideSuit {
  return changetype<SideSuit>(SUITS + suit * SIDE_SUIT_BYTES);
}

/** @inline */
function topCards(count: i32, suit: i32): u64 {
  return u64((1 << count) - 1) << (suit << 4);
}

/**
 * Settles a position in which the leader's side has too many sure losers, or either side has enough
 * tricks in trumps alone, or the leader can draw some trumps and cash the rest. @inline
 */
export function quickTricks(trick: Trick, need: i32): u64 {
  const layouts = layoutsOf(ownersOf(trick), trick.cards);
  if (!(trick.cards & trumps)) {
    const lost = sureLosers(trick, trick.left - need + 1);
    return lost === UNSETTLED ? sideWinners(layouts, need) : lost;
  }

  const suit = trumpSuit(i32x4.extract_lane(layouts, 0));
  const ours = depthFor(suit.ourDepths, need);
  if (ours !== NOT_SURE) return topCards(ours, 0) | MADE;
  const theirs = depthFor(suit.theirDepths, trick.left - need + 1);
  if (theirs !== NOT_SURE) return topCards(theirs, 0);

  const lost = need === trick.left ? sureLosers(trick, 1) : UNSETTLED;
  if (lost !== UNSETTLED) return lost;

  const wanted = need - suit.drawnTricks;
  const ranks = topCards(suit.drawnDepth, 0);
  if (wanted <= 0) return ranks | MADE;
  // A hand with only trumps left would have to ruff its own side's winner.
  if (wanted > trick.left - suit.longest) return UNSETTLED;
  const keys = v128.or(layouts, i32x4.splat(suit.ruffers));
  const verdict = sideWinners(i32x4.replace_lane(keys, 0, EMPTY_LAYOUT), wanted);
  return verdict === UNSETTLED ? verdict : verdict | ranks;
}

/** Notes a suit's winners, and gives `own`, `shared` and `entryCost` as the bytes of a word. @inline */
function note(suit: i32, key: u32): u32 {
  const from = changetype<usize>(sideSuit(key));
  v128.store(changetype<usize>(suitAt(suit)), v128.load(from));
  return load<u32>(from, offsetof<SideSuit>("own"));
}

/** The least of these is that of the cheapest entry. @inline */
function entryKey(counts: u32, suit: i32): u32 {
  return (((counts >> 16) & 255) << 2) | suit;
}

/** The leader takes his winners and, if those are too few, crosses to partner for the rest. */
function sideWinners(keys: v128, wanted: i32): u64 {
  const first = note(0, i32x4.extract_lane(keys, 0));
  const second = note(1, i32x4.extract_lane(keys, 1));
  const third = note(2, i32x4.extract_lane(keys, 2));
  const fourth = note(3, i32x4.extract_lane(keys, 3));
  const totals = first + second + third + fourth;
  const own = i32(totals & 255);
  if (own >= wanted) return ownRanks(own - wanted) | MADE;
  const entry = min(
    min(entryKey(first, 0), entryKey(second, 1)),
    min(entryKey(third, 2), entryKey(fourth, 3)),
  );
  const spare = i32((totals >> 8) & 255) - (entry >> 2) - wanted;
  return spare < 0 ? UNSETTLED : sharedRanks(entry & 3, spare) | MADE;
}

/** Winners to spare are left out, so that the verdict depends on fewer ranks. @inline */
function ownRanks(winnersToSpare: i32): u64 {
  let ranks: u64 = 0;
  for (let lane = 3, spare = winnersToSpare; lane >= 0; lane--) {
    const suit = suitAt(lane);
    const taken = winnersTaken(suit.own, suit.ownTops, spare);
    ranks |= topCards(depthTaking(taken, suit.ownTops, suit.ownDepth), lane);
    spare -= suit.own - taken;
  }
  return ranks;
}

/** @inline */
function sharedRanks(entry: i32, winnersToSpare: i32): u64 {
  let ranks = topCards(suitAt(entry).entryDepth, entry);
  for (let step = 1, spare = winnersToSpare; step < 4; step++) {
    const lane = (entry - step) & 3;
    const suit = suitAt(lane);
    const taken = winnersTaken(suit.shared, suit.tops, spare);
    ranks |= topCards(depthTaking(taken, suit.tops, suit.sharedDepth), lane);
    spare -= suit.shared - taken;
  }
  return ranks;
}

/** Only one hand's top cards can be taken in part: a longer line might stop in the wrong hand. @inline */
function winnersTaken(winners: i32, tops: i32, spare: i32): i32 {
  const fewest = max(winners - spare, 0);
  return select(fewest, winners, fewest <= tops);
}

/** @inline */
function depthTaking(taken: i32, tops: i32, depth: i32): i32 {
  return select(min(taken, depth), depth, taken <= tops);
}
