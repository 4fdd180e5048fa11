import { MASTERS, only } from "./cards";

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
  /** The whole of the suit led. */
  led: u64;
  /** Tricks to play, counting this one. */
  left: i32;
  /** Which of the four real players leads. It only keeps their histories apart. */
  leader: i32;
  /** A hash of how the suit led lies, by which replies are remembered. */
  situation: u32;
  /** The suit of the trick before, and above its two bits the seat that won it. */
  previous: i32;
}

/** As `previous`, it names a seat before the first, which is no seat. */
export const NO_PREVIOUS = -4;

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

export function setHand(trick: Trick, seat: i32, hand: u64): void {
  store<u64>(changetype<usize>(trick) + (seat << 3), hand);
}

/** @inline */
export function shapeWithout(shape: u64, seat: i32, card: i32): u64 {
  return shape - only((seat << 4) + ((card >> 4) << 2));
}

/** As many cards in each suit as the four hands have between them. @inline */
function cardsIn(shape: u64): u64 {
  const pairs = u32(shape + (shape >> 32));
  const counts = pairs + (pairs >> 16);
  const low: u32 = (1 << (counts & 15)) | (0x10000 << ((counts >> 4) & 15));
  const high: u32 = (1 << ((counts >> 8) & 15)) | (0x10000 << ((counts >> 12) & 15));
  return ((u64(high) << 32) | low) - MASTERS;
}

/** @inline */
export function deal(trick: Trick, shape: u64, theirs: u64, later: u64): void {
  const cards = cardsIn(shape);
  trick.shape = shape;
  trick.cards = cards;
  trick.theirs = theirs;
  trick.later = later;
  trick.hand0 = cards & ~(theirs | later);
  trick.hand1 = theirs & ~later;
  trick.hand2 = later & ~theirs;
  trick.hand3 = theirs & later;
}

/** The suit led, as a number. @inline */
export function suitLed(trick: Trick): i32 {
  return i32(ctz(trick.led)) >> 4;
}

/** `theirs` and `later` side by side. @inline */
export function ownersOf(trick: Trick): v128 {
  return v128.load(changetype<usize>(trick), offsetof<Trick>("theirs"));
}

/** The same with seats counted from `seat`, which is subtracted a bit at a time. @inline */
export function ownersSeenBy(trick: Trick, seat: i32): v128 {
  const ones = trick.cards & -u64(seat & 1);
  const twos = trick.cards & -u64(seat >> 1);
  return i64x2(trick.theirs ^ ones, trick.later ^ twos ^ (ones & ~trick.theirs));
}
