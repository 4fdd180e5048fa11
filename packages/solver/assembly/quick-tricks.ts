import { holding } from "./cards";
import { FOURTH, LEADER, lengthOf, PARTNER, SECOND, Trick, trumps } from "./trick";
import { MADE, UNSETTLED } from "./verdict";

const ANY_NUMBER = 13;

function topCards(count: i32, suit: i32): u64 {
  return u64((1 << count) - 1) << (suit << 4);
}

/** How many of the top cards a holding has, with no gap. */
function topRun(cards: i32): i32 {
  return ctz(~cards);
}

/**
 * Settles a position in which the leader's side can cash enough: the leader draws what trumps he
 * can, takes his winners, and crosses to partner for the rest.
 */
export function quickTricks(trick: Trick, need: i32): u64 {
  if (!trumps) return sideWinners(trick, need, 0, false, false);

  const shape = trick.shape;
  const partner = lengthOf(shape, PARTNER, 0);
  const second = lengthOf(shape, SECOND, 0);
  const fourth = lengthOf(shape, FOURTH, 0);
  const longest = max(lengthOf(shape, LEADER, 0), partner);
  const rounds = min(topRun(holding(trick.hand0, 0)), max(second, fourth));
  const isDrawn = rounds === max(second, fourth);
  // Partner's masters will win sooner or later, if he has cards enough to follow with.
  const masters = min(topRun(holding(trick.hand2, 0) >> rounds), max(partner - rounds, 0));
  const trumpTricks = isDrawn ? longest : rounds + masters;
  const ranks = topCards(isDrawn ? rounds : trumpTricks, 0);
  if (trumpTricks >= need) return ranks | MADE;
  // A hand with only trumps left would have to ruff its own side's winner.
  if (trumpTricks + trick.left - longest < need) return UNSETTLED;

  const verdict = sideWinners(trick, need - trumpTricks, 1, second > rounds, fourth > rounds);
  return verdict === UNSETTLED ? verdict : verdict | ranks;
}

function sideWinners(
  trick: Trick,
  wanted: i32,
  firstSuit: i32,
  secondRuffs: bool,
  fourthRuffs: bool,
): u64 {
  const shape = trick.shape;
  let own = 0;
  let ownRanks: u64 = 0;
  let across = 0;
  let acrossRanks: u64 = 0;
  let hasEntry = false;
  for (let suit = firstSuit; suit < 4; suit++) {
    if (holding(trick.theirs, suit) & 1) continue;
    const leader = lengthOf(shape, LEADER, suit);
    const partner = lengthOf(shape, PARTNER, suit);
    const second = lengthOf(shape, SECOND, suit);
    const fourth = lengthOf(shape, FOURTH, suit);
    const unruffed = min(secondRuffs ? second : ANY_NUMBER, fourthRuffs ? fourth : ANY_NUMBER);

    // Once nobody else can follow, small cards win too, and their ranks do not matter.
    const tops = topRun(holding(trick.hand0, suit));
    const contested = max(max(second, fourth), partner);
    const cashed = min(tops >= contested ? leader : tops, unruffed);
    if (own + cashed >= wanted)
      return ownRanks | topCards(min(wanted - own, contested), suit) | MADE;
    own += cashed;
    ownRanks |= topCards(min(cashed, contested), suit);

    const partnersTops = min(topRun(holding(trick.hand2, suit) >> tops), partner - tops);
    if (partnersTops <= 0 || unruffed <= tops || (hasEntry && own + across >= wanted)) continue;
    const followed = max(max(second, fourth), leader);
    const rounds = min(tops + partnersTops >= followed ? partner : tops + partnersTops, unruffed);
    across += rounds - tops;
    acrossRanks |= topCards(min(rounds, followed), suit);
    hasEntry = hasEntry || leader > tops;
  }
  return hasEntry && own + across >= wanted ? ownRanks | acrossRanks | MADE : UNSETTLED;
}
