import { hash } from "../hash";
import { Trick, trumps } from "../trick";

// The card with which a player last followed suit, when the suit lay just so and the same card was
// winning. It is nearly always right again, so it is tried before any weights are looked at.

const TABLE_BITS = 15;
/** Each entry is a card, below ten bits of its key. */
const TABLE = memory.data(2 << TABLE_BITS, 64);
const CARD_BITS = 6;
export const LAST_CARD = (1 << CARD_BITS) - 1;

/** What the three players who follow a lead have in common. @inline */
export function situationOf(trick: Trick): u32 {
  const led = trick.led;
  const layout = (trick.theirs & led) + rotl(trick.later & led, 16) + rotl(trick.cards & led, 32);
  // The top three bits of each suit are free.
  const mixed = layout + (u64(trick.leader * 2 + i32(trumps & 1)) << 13);
  return u32(hash(mixed ^ (mixed >> 29), TABLE_BITS + 16)) & ~LAST_CARD;
}

/** A place in the table, above an entry with no card. One lead's replies share a cache line. @inline */
function keyOf(trick: Trick, seat: i32, winner: u64): u32 {
  const contest = u32(ctz(winner)) * 3 + seat;
  return trick.situation ^ ((contest & 31) << 16) ^ (contest << CARD_BITS);
}

/** A card, or else a number above `LAST_CARD`. @inline */
export function lastReply(trick: Trick, seat: i32, winner: u64): i32 {
  const key = keyOf(trick, seat, winner);
  return load<u16>((key >> 16) << 1, TABLE) ^ (key & 0xffff);
}

/** @inline */
export function recordReply(trick: Trick, seat: i32, winner: u64, card: i32): void {
  const key = keyOf(trick, seat, winner);
  store<u16>((key >> 16) << 1, key | card, TABLE);
}
