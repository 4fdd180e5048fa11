import { MASTERS } from "../cards";
import { FOURTH, SECOND, Trick } from "../trick";
import { UNSETTLED } from "../verdict";
import { countsOf, guardedSuit, LINKS, MASTERS_HELD, STOPPERS, WINNERS } from "./guarded-suits";

// With no trumps in play, the leader's side can win only so many tricks before it runs into a
// stopper. Then each hand still has at least `room` cards. An opponent needs one of those for each
// of his stoppers, or else he could be squeezed, and keeps winners with the rest.

/** Settles a position in which the opponents are sure to gain the lead and take `wanted` tricks. @inline */
export function sureLosers(trick: Trick, layouts: v128, wanted: i32): u64 {
  let suit = guardedSuit(i32x4.extract_lane(layouts, 0));
  let counts = suit.counts;
  let ranks = u64(suit.ranks);
  suit = guardedSuit(i32x4.extract_lane(layouts, 1));
  counts += suit.counts;
  ranks |= u64(suit.ranks) << 16;
  suit = guardedSuit(i32x4.extract_lane(layouts, 2));
  counts += suit.counts;
  ranks |= u64(suit.ranks) << 32;
  suit = guardedSuit(i32x4.extract_lane(layouts, 3));
  counts += suit.counts;
  ranks |= u64(suit.ranks) << 48;

  const room = trick.left - i32(counts & 255);
  if (room < wanted) return UNSETTLED;
  const second = i32(counts >> countsOf(SECOND));
  const fourth = i32(counts >> countsOf(FOURTH));
  if (!takesEnough(second, fourth, room, wanted) || !takesEnough(fourth, second, room, wanted))
    return UNSETTLED;
  // No more of a suit's winners matter than there are tricks wanted.
  return ranks & ~((trick.theirs & MASTERS) * (0x10000 - (1 << wanted)));
}

/** @inline */
function count(counts: i32, place: i32): i32 {
  return (counts >> place) & 15;
}

/** Whether the side gets its tricks if this opponent is the first to win one. @inline */
function takesEnough(own: i32, partner: i32, room: i32, wanted: i32): bool {
  const kept = winnersKept(own, room, wanted);
  const reached = select(winnersKept(partner, room, wanted), 0, count(own, LINKS));
  return (kept >= count(own, MASTERS_HELD)) & (kept + reached >= toCash(own, wanted));
}

/** If his own winners will not be enough, he must also keep a card to lead to partner's. @inline */
function winnersKept(own: i32, room: i32, wanted: i32): i32 {
  const free = room - count(own, STOPPERS);
  const isEnough = min(count(own, WINNERS), free) >= toCash(own, wanted);
  return min(count(own, WINNERS), free - i32(!isEnough));
}

/** One who has no top card gains the lead with a trick that is not among the winners. @inline */
function toCash(own: i32, wanted: i32): i32 {
  return wanted - i32(count(own, MASTERS_HELD) === 0);
}
