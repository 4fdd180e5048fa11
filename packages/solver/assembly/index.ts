// The search asks only whether the side on lead can take so many tricks.
//
// cards, trick             Ranks close up after each trick and seats count from the leader, so a
//                          position is its own key.
// verdict, search          A result names the ranks that it depended on, and other small cards are
//                          not tried.
// patterns, shapes, lists  Results are kept by shape as patterns of those ranks, and filtered four
//                          at a time with SIMD.
// quick-tricks, sure-trumps  Tricks that can be counted without a search.
// leads, follows, voids    Cards are ordered by sums of weights, which features of the position
//                          choose. One is the card that last worked in a like situation (history).
// fitting                  Fits weights.txt by policy gradient, to make the search small.

import { holding, only } from "./cards";
import { forgetHistory } from "./history";
import { forgetPatterns } from "./patterns";
import { Fourth, Leader, Partner, play, Second, search } from "./search";
import { deal, handOf, LEADER, PARTNER, SECOND, setTrumps, shapeWithout, trickAt } from "./trick";
import { isMade } from "./verdict";
import { VOID_ROWS_END } from "./voids";
import { beats, winningWith } from "./winning";

// What the module offers. `src/engine.ts` describes each function, and is its only caller.

export { bytesInUse, setLimit } from "./arena";
export { exactWeights, startFitting } from "./fitting";
export { cardsSearched } from "./search";

let cards: u64 = 0;
let theirs: u64 = 0;
let later: u64 = 0;

export function rowCount(): i32 {
  return VOID_ROWS_END;
}

export function forget(hasTrumps: bool): void {
  setTrumps(hasTrumps);
  forgetPatterns();
  forgetHistory();
}

function withLane(word: u64, suit: i32, lane: i32): u64 {
  return word ^ (u64(holding(word, suit) ^ lane) << (suit << 4));
}

export function setSuit(suit: i32, count: i32, theirsInSuit: i32, laterInSuit: i32): void {
  cards = withLane(cards, suit, (1 << count) - 1);
  theirs = withLane(theirs, suit, theirsInSuit);
  later = withLane(later, suit, laterInSuit);
}

export function makes(leader: i32, need: i32, tabled: u32, count: i32): bool {
  const left = i32(popcnt(cards)) >> 2;
  const trick = trickAt(left);
  deal(trick, cards, theirs, later);
  trick.left = left;
  trick.leader = leader;
  let shape: u64 = 0;
  for (let index = 0; index < 16; index++) {
    shape |= u64(popcnt(holding(handOf(trick, index >> 2), index & 3))) << (index << 2);
  }
  trick.shape = shape;
  if (count === 0) return isMade(search(trick, need));

  const last = count - 1;
  let played: u64 = 0;
  let winning = 0;
  trick.led = (tabled & 63) >> 4;
  for (let seat = 0; seat < last; seat++) {
    const card = (tabled >> (seat << 3)) & 63;
    played |= only(card);
    shape = shapeWithout(shape, seat, card);
    if (seat === LEADER || beats(card, winning)) winning = winningWith(card, seat);
  }
  const card = (tabled >> (last << 3)) & 63;
  if (last === LEADER) return isMade(play<Leader>(trick, need, played, winning, shape, card));
  if (last === SECOND) return isMade(play<Second>(trick, need, played, winning, shape, card));
  if (last === PARTNER) return isMade(play<Partner>(trick, need, played, winning, shape, card));
  return isMade(play<Fourth>(trick, need, played, winning, shape, card));
}
