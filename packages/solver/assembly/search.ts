import { downTo, highest, lowest, only, runBottom, runTops, suitOf } from "./cards";
import { beginChoice, endChoice, forgetRows } from "./fitting";
import { orderFollows } from "./follows";
import { orderLeads } from "./leads";
import { cardIn, noteSuccess, orderAt, takeSlot } from "./order";
import { lookUp, remember } from "./patterns";
import { quickTricks } from "./quick-tricks";
import { sureTrumps } from "./sure-trumps";
import { handOf, LEADER, PARTNER, SECOND, shapeWithout, Trick, trickAfter, trumps } from "./trick";
import { beforePlaying, isMade, MADE, UNSETTLED, withoutLastRuns } from "./verdict";
import { orderVoids } from "./voids";
import { beats, winningCard, winningSeat, winningWith } from "./winning";

// A seat is given as a type, whose alignment is the seat's number. That compiles the search once
// for each seat, with every test of which seat it is folded away.
export type Leader = u8;
export type Second = u16;
export type Partner = u32;
export type Fourth = u64;

/** With fewer tricks left, counting sure tricks is cheaper than looking in the table. */
const LOOK_UP_FIRST_FROM = 5;

let cardsPlayed: u64 = 0;

export function cardsSearched(): f64 {
  return f64(cardsPlayed);
}

/** The verdict on whether the leader's side can take `need` tricks: from one to all that are left. */
export function search(trick: Trick, need: i32): u64 {
  if (trick.left === 1) return lastTrick(trick);
  const isEarly = trick.left >= LOOK_UP_FIRST_FROM;
  let verdict = isEarly ? lookUp(trick, need) : UNSETTLED;
  if (verdict === UNSETTLED && trumps) verdict = sureTrumps(trick, need);
  if (verdict === UNSETTLED) verdict = quickTricks(trick, need);
  if (verdict === UNSETTLED && !isEarly) verdict = lookUp(trick, need);
  if (verdict !== UNSETTLED) return verdict;

  verdict = withoutLastRuns(choose<Leader>(trick, need, 0, 0, trick.shape), trick);
  remember(trick, need, verdict);
  return verdict;
}

/** @inline */
function lastTrick(trick: Trick): u64 {
  const rivals = trick.cards & (trick.cards & trumps ? trumps : suitOf(highest(trick.hand0)));
  const winner = rivals & -rivals;
  return (rivals === winner ? 0 : winner) | (winner & trick.theirs ? 0 : MADE);
}

/** Tries one player's cards until one does what his side wants. */
function choose<Seat>(trick: Trick, need: i32, played: u64, winning: i32, shape: u64): u64 {
  const seat = i32(alignof<Seat>());
  const hand = handOf(trick, seat);
  const following = seat === LEADER ? 0 : hand & suitOf(trick.led << 4);
  const playable = following ? following : hand;
  let untried = runTops(playable);
  const hasChoice = (untried & (untried - 1)) !== 0;
  const order = orderAt(trick.left, seat);
  if (hasChoice) {
    if (FITTING) forgetRows();
    if (seat === LEADER) orderLeads(order, trick, need);
    else if (following) orderFollows(order, trick, seat, need, winning);
    else orderVoids(order, trick, seat, need, winning);
    if (FITTING) beginChoice(order, need, cardsPlayed);
  }

  let failures: u64 = 0;
  do {
    const slot = hasChoice ? takeSlot(order, untried) : -1;
    const top = slot < 0 ? lowest(untried) : cardIn(order, slot);
    const bottom = runBottom(playable, top);
    // Of a run, the top card if it may win and the bottom one if not: fewer ranks then matter.
    const mayWin = seat === LEADER ? (top & 15) === 0 : beats(top, winning);
    const card = mayWin ? top : bottom;
    const verdict = play<Seat>(trick, need, played, winning, shape, card);
    if (isMade(verdict) === ((seat & 1) === 0)) {
      if (slot >= 0) noteSuccess(order, slot);
      if (FITTING && hasChoice) endChoice(order, cardsPlayed);
      return verdict;
    }
    untried ^= only(top);
    // If this card's rank made no difference, nor will that of any other small card of its suit.
    if (!(verdict & only(card))) untried &= verdict | ~suitOf(card);
    // One card stood for its whole run, which holds only where the run is unbroken.
    failures |= verdict & only(top) ? verdict | downTo(bottom) : verdict;
  } while (untried);
  return failures;
}

/** The verdict once a player has added this card to those `before` it. */
export function play<Seat>(
  trick: Trick,
  need: i32,
  before: u64,
  best: i32,
  lengths: u64,
  card: i32,
): u64 {
  const seat = i32(alignof<Seat>());
  const played = before | only(card);
  const winning = seat === LEADER || beats(card, best) ? winningWith(card, seat) : best;
  const shape = shapeWithout(lengths, seat, card);
  cardsPlayed++;
  if (seat === LEADER) {
    trick.led = card >> 4;
    return choose<Second>(trick, need, played, winning, shape);
  }
  if (seat === SECOND) return choose<Partner>(trick, need, played, winning, shape);
  if (seat === PARTNER) return choose<Fourth>(trick, need, played, winning, shape);
  return afterTrick(trick, need, played, winning, shape);
}

function afterTrick(trick: Trick, need: i32, played: u64, winning: i32, shape: u64): u64 {
  const winner = winningSeat(winning);
  const rivals = played & suitOf(winningCard(winning));
  // A winner's rank counts only if it beat a card of its own suit.
  const byRank = rivals & (rivals - 1) ? downTo(winningCard(winning)) : 0;
  // The next verdict is for the winner's side, which needs enough to deny the other.
  const turnabout = winner & 1 ? MADE : 0;
  const nextNeed = winner & 1 ? trick.left - need : need - 1;
  if (nextNeed === 0) return byRank | (MADE ^ turnabout);
  const verdict = search(trickAfter(trick, played, shape, winner), nextNeed);
  return (beforePlaying(verdict, played) | byRank) ^ turnabout;
}
