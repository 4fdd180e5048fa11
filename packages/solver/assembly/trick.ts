import { closeUp, lowest, only } from "./cards";

/** Seats count from the leader, so that one position serves whoever is on lead. */
export const LEADER = 0;
export const SECOND = 1;
export const PARTNER = 2;
export const FOURTH = 3;

/** The position at the start of a trick. */
@unmanaged
export class Trick {
  /** By seat. */
  hand0: u64;
  hand1: u64;
  hand2: u64;
  hand3: u64;
  /** The two bits of each card's seat: the opponents' cards, and those of seats 2 and 3. */
  theirs: u64;
  later: u64;
  cards: u64;
  /** The sixteen suit lengths, four bits each, seat by seat. */
  shape: u64;
  /** Tricks to play, counting this one. */
  left: i32;
  /** Which of the four real players leads. It only keeps their histories apart. */
  leader: i32;
  /** The suit led. */
  led: i32;
}

const TRICK_BYTES = 128;
const TRICKS = memory.data(14 * TRICK_BYTES, 64);

/** The trump suit's lane, or nothing at notrump. */
export let trumps: u64 = 0;

export function setTrumps(hasTrumps: bool): void {
  trumps = hasTrumps ? 0xffff : 0;
}

/** The search has one position in hand for each number of tricks left. */
export function trickAt(left: i32): Trick {
  return changetype<Trick>(TRICKS + left * TRICK_BYTES);
}

export function handOf(trick: Trick, seat: i32): u64 {
  return load<u64>(changetype<usize>(trick) + (seat << 3));
}

export function lengthOf(shape: u64, seat: i32, suit: i32): i32 {
  return i32(shape >> ((seat << 4) + (suit << 2))) & 15;
}

export function shapeWithout(shape: u64, seat: i32, card: i32): u64 {
  return shape - only((seat << 4) + ((card >> 4) << 2));
}

/** @inline */
export function deal(trick: Trick, cards: u64, theirs: u64, later: u64): void {
  trick.cards = cards;
  trick.theirs = theirs;
  trick.later = later;
  trick.hand0 = cards & ~(theirs | later);
  trick.hand1 = theirs & ~later;
  trick.hand2 = later & ~theirs;
  trick.hand3 = theirs & later;
}

/** The position once four cards are `played`, seen from the winner's seat. @inline */
export function trickAfter(trick: Trick, played: u64, shape: u64, winner: i32): Trick {
  let cards = trick.cards;
  let theirs = trick.theirs;
  let later = trick.later;
  let rest = played;
  // Lowest first, so that the cards still to go keep their places.
  for (let count = 0; count < 4; count++) {
    const card = lowest(rest);
    rest ^= only(card);
    cards = closeUp(cards, card);
    theirs = closeUp(theirs, card);
    later = closeUp(later, card);
  }
  // Subtracts the winner's seat from every card's, a bit at a time.
  const ones = cards & -u64(winner & 1);
  const twos = cards & -u64(winner >> 1);
  const next = trickAt(trick.left - 1);
  deal(next, cards, theirs ^ ones, later ^ twos ^ (ones & ~theirs));
  next.shape = rotr(shape, u64(winner << 4));
  next.left = trick.left - 1;
  next.leader = (trick.leader + winner) & 3;
  return next;
}
