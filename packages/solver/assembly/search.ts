import { downTo, MASTERS, only, runBottom, runTops, suitOf } from "./cards";
import { quickTricks } from "./counting/quick-tricks";
import { countCard, stopIfSpent } from "./effort";
import { firstCard, nextCard, noteSuccess } from "./ordering/choice";
import { situationOf } from "./ordering/replies";
import { afterPlaying, beforePlaying } from "./ranks";
import { lookUp, remember } from "./table/patterns";
import {
  deal,
  handOf,
  LEADER,
  ownersSeenBy,
  PARTNER,
  SECOND,
  shapeWithout,
  suitLed,
  Trick,
  trickAt,
  trumps,
} from "./trick";
import { isMade, MADE, UNSETTLED, withoutLastRuns } from "./verdict";
import { betterThan, seatOf, winningCard } from "./winning";

// A seat is given as a type, whose alignment is the seat's number. That compiles the search once
// for each seat, with every test of which seat it is folded away, into one function for a trick.
type Leader = u8;
type Second = u16;
type Partner = u32;
type Fourth = u64;

/**
 * The verdict on whether the leader's side can take `need` tricks, from one to all that are left,
 * in a position that is not in the table.
 */
export function search(trick: Trick, need: i32): u64 {
  const counted = quickTricks(trick, need);
  if (counted !== UNSETTLED) return counted;
  stopIfSpent();
  const verdict = withoutLastRuns(playTrick(trick, need), trick);
  remember(trick, need, verdict);
  return verdict;
}

export function playTrick(trick: Trick, need: i32): u64 {
  return choose<Leader>(trick, need, 0, trick.shape);
}

/** Tries one player's cards until one does what his side wants. @inline */
function choose<Seat>(trick: Trick, need: i32, played: u64, shape: u64): u64 {
  const seat = i32(alignof<Seat>());
  const hand = handOf(trick, seat);
  const follows = seat !== LEADER && (hand & trick.led) !== 0;
  const playable = select(hand & trick.led, hand, follows);
  const winner = winningCard(trick, played);
  const mayWin = seat === LEADER ? MASTERS : betterThan(trick, winner);
  let untried = runTops(playable);
  let failures: u64 = 0;
  let choice = firstCard(trick, seat, need, winner, untried, follows);
  while (true) {
    const top = only(choice);
    const bottom = runBottom(playable, top);
    // Of a run, the top card if it may win and the bottom one if not: fewer ranks then matter.
    const card = select(top, bottom, (top & mayWin) !== 0);
    if (seat === LEADER) trick.led = suitOf(choice);
    const verdict = play<Seat>(trick, need, played | card, shapeWithout(shape, seat, choice));
    if (isMade(verdict) === ((seat & 1) === 0)) {
      noteSuccess(trick, seat, winner, choice, follows, untried === runTops(playable));
      return verdict;
    }
    const suit = suitOf(choice);
    // If this card's rank made no difference, nor will that of any other small card of its suit.
    untried = select(untried, untried & (verdict | ~suit), (verdict & card) !== 0) & ~top;
    // One card stood for its whole run, which holds only where the run is unbroken.
    failures |= select(verdict | downTo(bottom, suit), verdict, (verdict & top) !== 0);
    if (!untried) return failures;
    choice = nextCard(trick, seat, need, winner, untried, follows);
  }
}

/** The verdict once this player's card is among those `played`. @inline */
function play<Seat>(trick: Trick, need: i32, played: u64, shape: u64): u64 {
  const seat = i32(alignof<Seat>());
  countCard();
  if (seat === LEADER) trick.situation = situationOf(trick);
  if (seat === LEADER) return choose<Second>(trick, need, played, shape);
  if (seat === SECOND) return choose<Partner>(trick, need, played, shape);
  if (seat === PARTNER) return choose<Fourth>(trick, need, played, shape);
  return afterTrick(trick, need, played, shape);
}

function afterTrick(trick: Trick, need: i32, played: u64, shape: u64): u64 {
  const card = winningCard(trick, played);
  const winner = seatOf(trick, card);
  const suit = select(trick.led, trumps, (card & trick.led) !== 0);
  // A winner's rank counts only if it beat a card of its own suit.
  const byRank = select<u64>(downTo(card, suit), 0, (played & suit) !== card);
  // The next verdict is for the winner's side, which needs enough to deny the other.
  const turnabout = u64(winner & 1) * MADE;
  const nextNeed = select(trick.left - need, need - 1, winner & 1);
  if (nextNeed === 0) return byRank | (MADE ^ turnabout);
  const verdict = nextTrick(trick, nextNeed, played, rotr(shape, u64(winner << 4)), winner);
  return beforePlaying(verdict & ~MADE, played) | byRank | ((verdict & MADE) ^ turnabout);
}

/** Most positions are in the table, so no more of the next one is set up than it takes to look. @inline */
function nextTrick(trick: Trick, need: i32, played: u64, shape: u64, winner: i32): u64 {
  const owners = afterPlaying(ownersSeenBy(trick, winner), played);
  const known = lookUp(shape, owners, need);
  if (known !== UNSETTLED) return known;
  const next = trickAt(trick.left - 1);
  deal(next, shape, i64x2.extract_lane(owners, 0), i64x2.extract_lane(owners, 1));
  next.left = trick.left - 1;
  next.leader = (trick.leader + winner) & 3;
  next.previous = winner * 4 + suitLed(trick);
  return search(next, need);
}
