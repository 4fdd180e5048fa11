// The search asks only whether the side on lead can take so many tricks.
//
// cards, trick, ranks  Ranks close up after each trick and seats count from the leader, so a
//                      position is its own key.
// verdict, search      A result names the ranks that it depended on, and other small cards are not
//                      tried.
// layouts              What depends only on how one suit lies is worked out once, and cached.
// table/               Results are kept by shape as patterns of those ranks, and filtered eight at
//                      a time with SIMD.
// counting/            Winners, sure trumps and sure losers, which can be counted without a search.
// ordering/            Leads, ruffs and discards are ordered by sums of weights, which features of
//                      the position choose. One is the card that last worked in a like situation.
//                      A player who follows suit first tries the card that he played last time.
//                      `fitting` fits weights.txt by policy gradient, to make the search small.
//
// Time goes mostly on branches that the processor cannot predict, hence the uses of `select`.

import { holding, only } from "./cards";
import { forgetHistory } from "./ordering/history";
import { VOID_ROWS_END } from "./ordering/voids";
import { playTrick, search } from "./search";
import { forgetPatterns, lookUp } from "./table/patterns";
import { deal, NO_PREVIOUS, ownersOf, setHand, setTrumps, trickAt } from "./trick";
import { isMade, RANKS, UNSETTLED } from "./verdict";

// What the module offers. `src/engine.ts` describes each function, and is its only caller.

export { cardsSearched, setMostCards } from "./effort";
export { exactWeights, startFitting } from "./ordering/fitting";
export { peakBytes, setLimit, tableBytes } from "./table/arena";

const LENGTHS_OF_A_SUIT: u64 = 0x000f000f000f000f;

let shape: u64 = 0;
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

export function setSuit(suit: i32, leader: i32, second: i32, partner: i32, fourth: i32): void {
  let count = 0;
  let theirsInSuit = 0;
  let laterInSuit = 0;
  for (let rest = leader | second | partner | fourth; rest; rest &= rest - 1) {
    const card = rest & -rest;
    theirsInSuit |= i32((card & (second | fourth)) !== 0) << count;
    laterInSuit |= i32((card & (partner | fourth)) !== 0) << count;
    count++;
  }
  const ours = u64(popcnt(leader)) | (u64(popcnt(partner)) << 32);
  const lengths = ours | (u64(popcnt(second)) << 16) | (u64(popcnt(fourth)) << 48);
  shape = (shape & ~(LENGTHS_OF_A_SUIT << (suit << 2))) | (lengths << (suit << 2));
  theirs = withLane(theirs, suit, theirsInSuit);
  later = withLane(later, suit, laterInSuit);
}

export function makes(leader: i32, left: i32, need: i32, tabled: u32, count: i32): i32 {
  const trick = trickAt(left);
  deal(trick, shape, theirs, later);
  trick.left = left;
  trick.leader = leader;
  trick.previous = NO_PREVIOUS;
  if (count === 0) {
    const known = lookUp(trick.shape, ownersOf(trick), need);
    return i32(isMade(known === UNSETTLED ? search(trick, need) : known));
  }
  // Whoever has played is left with no other choice.
  let card = 0;
  for (let seat = 0; seat < count; seat++) {
    card = (tabled >> (seat << 3)) & 63;
    setHand(trick, seat, only(card));
  }
  const verdict = playTrick(trick, need);
  return (popcnt(holding(verdict & RANKS, card >> 4)) << 1) | i32(isMade(verdict));
}
