const TAU = (Math.sqrt(5) - 1) / 2;
/** Scales are kept in hundredths of a point, so that they are exact. */
const DRAW = 1000;
const MOST = 2000;

/** The winner's share for each margin in IMPs, up to the one that takes all 20. */
function scaleFor(boards: number): number[] {
  const blitz = 15 * Math.sqrt(boards);
  const scale = Array.from({ length: Math.ceil(blitz) + 1 }, (_, margin) =>
    Math.min(
      MOST,
      Math.round(DRAW + (DRAW * (1 - TAU ** ((3 * margin) / blitz))) / (1 - TAU ** 3)),
    ),
  );
  // Rounding can make an IMP worth more than the one before it. The WBF raises the earlier entry.
  for (let margin = 1; margin < scale.length - 1; ) {
    const [before = 0, here = 0, after = 0] = scale.slice(margin - 1, margin + 2);
    if (after - here > here - before) {
      scale[margin] = here + 1;
      margin = Math.max(1, margin - 1);
    } else margin++;
  }
  return scale;
}

const scales = new Map<number, readonly number[]>();

/** A team's share of 20 on the WBF's continuous scale. The loser's margin is negative. */
export function victoryPoints(margin: number, boards: number): number {
  const scale = scales.get(boards) ?? scaleFor(Math.max(1, boards));
  scales.set(boards, scale);
  const won = scale[Math.round(Math.abs(margin))] ?? MOST;
  return (margin < 0 ? MOST - won : won) / 100;
}
