// Between the ranks of one trick and those of the next, in all four suits at once. Each step deals
// with the highest played card of every suit. The steps are written out, as V8 leaves a loop a loop.

/** In each suit, the highest of the cards and every rank below it. @inline */
function fromHighest(cards: v128): v128 {
  return v128.or(cards, i16x8.neg(cards));
}

/** @inline */
function withoutHighest(cards: v128): v128 {
  return v128.andnot(cards, i16x8.neg(cards));
}

/** @inline */
function closeGap(sets: v128, gaps: v128): v128 {
  return i16x8.sub(sets, i16x8.shr_u(v128.and(sets, fromHighest(gaps)), 1));
}

/** @inline */
function gapsLeft(gaps: v128): v128 {
  return i16x8.shr_u(withoutHighest(gaps), 1);
}

/** Takes four cards out of two sets, and moves the lower cards of their suits up. @inline */
export function afterPlaying(sets: v128, played: u64): v128 {
  const first = i64x2.splat(played);
  const second = gapsLeft(first);
  const third = gapsLeft(second);
  const rest = v128.andnot(sets, first);
  return closeGap(closeGap(closeGap(closeGap(rest, first), second), third), gapsLeft(third));
}

/** @inline */
function widen(tops: v128, gaps: v128): v128 {
  const moved = v128.and(tops, fromHighest(gaps));
  return v128.or(tops, i16x8.add(moved, moved));
}

/** The top few cards of each suit, in the ranks that they had before four were played. @inline */
export function beforePlaying(tops: u64, played: u64): u64 {
  const first = i64x2.splat(played);
  const second = withoutHighest(first);
  const third = withoutHighest(second);
  const widened = widen(widen(widen(i64x2.splat(tops), first), second), third);
  return i64x2.extract_lane(widen(widened, withoutHighest(third)), 0);
}
