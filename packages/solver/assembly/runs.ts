// Within one suit of one hand. A run of touching cards is known by its top card.

/** A rank below every card. */
export const NO_RANK = 16;

export function runsOf(cards: i32): i32 {
  return cards & ~(cards << 1);
}

/** The best rank in a holding, or `NO_RANK`. */
export function topOf(cards: i32): i32 {
  return ctz(cards | (1 << NO_RANK));
}

export function bottomOf(runs: i32): i32 {
  return 31 - clz(runs);
}

/** The lowest run but one, or the only one. @inline */
export function nextToBottom(runs: i32): i32 {
  return max(bottomOf(runs ^ (1 << bottomOf(runs))), ctz(runs));
}

/** The lowest run that beats a rank, or else `otherwise`. @inline */
export function cheapestAbove(runs: i32, rank: i32, otherwise: i32): i32 {
  const above = runs & ((1 << rank) - 1);
  return select(bottomOf(above), otherwise, above);
}

/** How many of the top cards a holding has, with no gap. */
export function topRun(cards: i32): i32 {
  return ctz(~cards);
}
