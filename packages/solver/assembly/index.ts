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
import {
  deal,
  handOf,
  LEADER,
  PARTNER,
  SECOND,
  setTrumps,
  shapeWithout,
  Trick,
  trickAt,
} from "./trick";
import { isMade, RANKS } from "./verdict";
import { VOID_ROWS_END } from "./voids";
import { beats, winningWith } from "./winning";

// What the module offers. `src/engine.ts` describes each function, and is its only caller.

export { bytesInUse, peakBytes, setLimit } from "./arena";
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
  cards = withLane(cards, suit, (1 << count) - 1);
  theirs = withLane(theirs, suit, theirsInSuit);
  later = withLane(later, suit, laterInSuit);
}

function firstTrick(): Trick {
  return trickAt(i32(popcnt(cards)) >> 2);
}

export function setLeader(leader: i32): void {
  const trick = firstTrick();
  deal(trick, cards, theirs, later);
  trick.left = i32(popcnt(cards)) >> 2;
  trick.leader = leader;
  let shape: u64 = 0;
  for (let index = 0; index < 16; index++) {
    shape |= u64(popcnt(holding(handOf(trick, index >> 2), index & 3))) << (index << 2);
  }
  trick.shape = shape;
}

export function makes(need: i32, tabled: u32, count: i32): i32 {
  if (count === 0) return i32(isMade(search(firstTrick(), need)));
  const verdict = searchMidTrick(firstTrick(), need, tabled, count - 1);
  const suit = (tabled >> ((count << 3) - 4)) & 3;
  return (popcnt(holding(verdict & RANKS, suit)) << 1) | i32(isMade(verdict));
}

function searchMidTrick(trick: Trick, need: i32, tabled: u32, last: i32): u64 {
  let shape = trick.shape;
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
  if (last === LEADER) return play<Leader>(trick, need, played, winning, shape, card);
  if (last === SECOND) return play<Second>(trick, need, played, winning, shape, card);
  if (last === PARTNER) return play<Partner>(trick, need, played, winning, shape, card);
  return play<Fourth>(trick, need, played, winning, shape, card);
}
