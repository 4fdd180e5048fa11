import { holding } from "./cards";
import { Trick } from "./trick";
import { MADE, UNSETTLED } from "./verdict";

/**
 * A hand's trumps win whenever they are played, but for one lost to each higher trump of the other
 * side. Gives the fewest ranks that show `wanted` tricks that way, or `UNSETTLED`.
 * @inline
 */
function ranksFor(one: i32, other: i32, enemy: i32, wanted: i32): u64 {
  const longest = max(popcnt(one), popcnt(other));
  if (longest < wanted) return UNSETTLED;
  if (longest - popcnt(enemy) >= wanted) return 0;
  for (let top = (1 << wanted) - 1; top <= (one | other | enemy); top = top * 2 + 1) {
    if (max(popcnt(one & top), popcnt(other & top)) - popcnt(enemy & top) >= wanted) return top;
  }
  return UNSETTLED;
}

/** Settles a position in which either side has enough tricks in trumps alone. */
export function sureTrumps(trick: Trick, need: i32): u64 {
  const leader = holding(trick.hand0, 0);
  const second = holding(trick.hand1, 0);
  const partner = holding(trick.hand2, 0);
  const fourth = holding(trick.hand3, 0);
  const ours = ranksFor(leader, partner, second | fourth, need);
  if (ours !== UNSETTLED) return ours | MADE;
  return ranksFor(second, fourth, leader | partner, trick.left - need + 1);
}
