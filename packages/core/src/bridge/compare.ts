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
 * Halve them for the North American scale. The opponents get the rest of the top.
 */
export function matchpoints(scores: readonly number[]): number[] {
  const places = new Map<number, { first: number; last: number }>();
  scores
    .toSorted((a, b) => a - b)
    .forEach((score, place) => {
      places.set(score, { first: places.get(score)?.first ?? place, last: place });
    });
  return scores.map((score) => {
    const { first: beaten = 0, last = 0 } = places.get(score) ?? {};
    return 2 * beaten + (last - beaten);
  });
}
