import { bottomOf, NO_RANK, runsOf, topOf } from "../runs";

// How many rounds of one suit the leader's side can win before a certain defender wins one, if it
// can lead from either hand at will. `before` plays before that defender, and `after` after him.

const UNSTOPPED = 15;

/** His `high` cards count by their ranks. The rest of his `length` cannot beat anything. */
export function roundsBeforeStopper(before: i32, after: i32, high: i32, length: i32): i32 {
  if (!high) return UNSTOPPED;
  const best = topOf(high);
  if (topOf(before | after) > best) return 0;
  const lowest = length > popcnt(high) ? NO_RANK : bottomOf(high);
  if (!before)
    return 1 + roundsBeforeStopper(0, afterBeating(after, best), without(high, lowest), length - 1);

  // A lead from the other hand does no better than one of these, as he would then play last.
  let most = 0;
  for (let leads = runsOf(before); leads; leads &= leads - 1) {
    const lead = topOf(leads);
    if (min(lead, topOf(after)) > best) break;
    let fewest = UNSTOPPED;
    for (let plays = (high & ((1 << lead) - 1)) | (1 << lowest); plays; plays &= plays - 1) {
      const played = ctz(plays);
      const rest = afterBeating(after, played < lead ? played : NO_RANK);
      const rounds = roundsBeforeStopper(
        without(before, lead),
        rest,
        without(high, played),
        length - 1,
      );
      fewest = min(fewest, 1 + rounds);
    }
    most = max(most, fewest);
  }
  return most;
}

function without(cards: i32, rank: i32): i32 {
  return cards & ~(1 << rank);
}

/** What is left once the cheapest card that beats a rank has gone. Any card beats `NO_RANK`. */
function afterBeating(cards: i32, rank: i32): i32 {
  return cards ? without(cards, bottomOf(cards & ((1 << rank) - 1))) : 0;
}
