import { MASTERS } from "../cards";
import { layoutsOf } from "../layouts";
import { FOURTH, LEADER, ownersOf, PARTNER, SECOND, Trick, trumps } from "../trick";
import { UNSETTLED } from "../verdict";
import {
  countsOf,
  DISCARDS,
  guardedSuit,
  LINKS,
  MASTERS_HELD,
  MOST_DISCARDS,
  RUFFABLE,
  ruffFlag,
  STOPPERS,
  WINNERS,
} from "./guarded-suits";

// The leader's side can win only so many tricks before it runs into a stopper that it cannot
// ruff. Then each hand still has at least `room` cards. An opponent needs one of those for each
// of his stoppers, or else he could be squeezed, and keeps winners with the rest.

/**
 * Settles a position in which the opponents are sure to gain the lead and take `wanted` tricks. With
 * trumps in play, that must be only one.
 */
export function sureLosers(trick: Trick, wanted: i32): u64 {
  const flags =
    select(ruffFlag(LEADER), 0, (trick.hand0 & trumps) !== 0) |
    select(ruffFlag(PARTNER), 0, (trick.hand2 & trumps) !== 0);
  const layouts = layoutsOf(ownersOf(trick), trick.cards);
  let suit = guardedSuit(i32x4.extract_lane(layouts, 0));
  let counts = suit.counts;
  let ranks = u64(suit.ranks);
  suit = guardedSuit(i32x4.extract_lane(layouts, 1) | flags);
  counts += suit.counts;
  ranks |= u64(suit.ranks) << 16;
  suit = guardedSuit(i32x4.extract_lane(layouts, 2) | flags);
  counts += suit.counts;
  ranks |= u64(suit.ranks) << 32;
  suit = guardedSuit(i32x4.extract_lane(layouts, 3) | flags);
  counts += suit.counts;
  ranks |= u64(suit.ranks) << 48;

  const room = trick.left - i32(counts & 255);
  if (room < wanted || mightRuff(counts, LEADER) || mightRuff(counts, PARTNER)) return UNSETTLED;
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

/** Whether this hand has discards enough to ruff a guard after all. @inline */
function mightRuff(counts: u64, seat: i32): bool {
  const own = i32(counts >> countsOf(seat));
  const discards = count(own, DISCARDS);
  return (
    (discards > MOST_DISCARDS) | ((discards > 0) & (count(own, RUFFABLE + 4 * (discards - 1)) > 0))
  );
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
