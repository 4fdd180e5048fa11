/** Law 78B: the least difference in points that earns each further IMP. */
const IMP_STEPS = [
  20, 50, 90, 130, 170, 220, 270, 320, 370, 430, 500, 600, 750, 900, 1100, 1300, 1500, 1750, 2000,
  2250, 2500, 3000, 3500, 4000,
];

/** International match points for a difference in score, with its sign. */
export function imps(difference: number): number {
  const earned = IMP_STEPS.filter((step) => step <= Math.abs(difference)).length;
  return difference < 0 ? 0 - earned : earned;
}

/** The most matchpoints that one of so many scores can earn. */
export const topOf = (scoreCount: number): number => 2 * Math.max(0, scoreCount - 1);

/**
 * Law 78A: for each score on a board, two points for every score it beats and one for every tie.
 * Halve them for the North American scale. The opponents get the rest of the top. `tables` says
 * how many tables made each score, where that is not one.
 */
export function matchpoints(scores: readonly number[], tables: readonly number[] = []): number[] {
  const counts = new Map<number, number>();
  for (const [place, score] of scores.entries())
    counts.set(score, (counts.get(score) ?? 0) + (tables[place] ?? 1));
  const earned = new Map<number, number>();
  let beaten = 0;
  for (const [score, count] of [...counts].sort(([a], [b]) => a - b)) {
    earned.set(score, 2 * beaten + count - 1);
    beaten += count;
  }
  return scores.map((score) => earned.get(score) ?? 0);
}
