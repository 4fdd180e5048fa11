import { shortHash } from "../hash";
import { holdingIn, LAYOUT_BITS, lengthIn } from "../layouts";
import { topRun } from "../runs";
import { FOURTH, LEADER, PARTNER, SECOND } from "../trick";
import { bestLine, depthOf, NO_LINE, roundsOf } from "./cashing";

/** The winners in a suit that is not trumps. A depth is how many top ranks they depend on. */
@unmanaged
export class SideSuit {
  key: u32;
  /** With the leader keeping the lead. */
  own: u8;
  /** With partner taking it over in another suit. */
  shared: u8;
  /** How many fewer than `shared` if he takes it over in this one. */
  entryCost: u8;
  ownDepth: u8;
  sharedDepth: u8;
  entryDepth: u8;
  /** The top cards, with no gap, in the leader's hand; and in either. */
  ownTops: u8;
  tops: u8;
}

export const SIDE_SUIT_BYTES = 16;
/** The `entryCost` of a suit with no entry: more than all the tricks. */
const NO_ENTRY = 63;
const ANY_NUMBER = 13;
const CACHE_BITS = 12;
const CACHE = memory.data(SIDE_SUIT_BYTES << CACHE_BITS, 64);

/** Flags in a key, for an opponent who has a trump. */
export const SECOND_RUFFS: u32 = 1 << LAYOUT_BITS;
export const FOURTH_RUFFS: u32 = 2 << LAYOUT_BITS;

/** The key is a layout and its flags. The answer is good until the next call. @inline */
export function sideSuit(key: u32): SideSuit {
  const suit = changetype<SideSuit>(CACHE + shortHash(key, CACHE_BITS) * SIDE_SUIT_BYTES);
  if (suit.key !== key) countWinners(suit, key);
  return suit;
}

function countWinners(suit: SideSuit, key: u32): void {
  const limit = min(
    key & SECOND_RUFFS ? lengthIn(key, SECOND) : ANY_NUMBER,
    key & FOURTH_RUFFS ? lengthIn(key, FOURTH) : ANY_NUMBER,
  );
  const own = bestLine(key, limit, LEADER, false);
  const shared = bestLine(key, limit, PARTNER, true);
  const entry = bestLine(key, limit, PARTNER, false);
  suit.key = key;
  suit.own = u8(roundsOf(own));
  suit.shared = u8(roundsOf(shared));
  suit.entryCost = u8(entry === NO_LINE ? NO_ENTRY : roundsOf(shared) - roundsOf(entry));
  suit.ownDepth = u8(depthOf(own));
  suit.sharedDepth = u8(depthOf(shared));
  suit.entryDepth = u8(depthOf(entry));
  suit.ownTops = u8(topRun(holdingIn(key, LEADER)));
  suit.tops = u8(max(topRun(holdingIn(key, LEADER)), topRun(holdingIn(key, PARTNER))));
}
