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
  const earned = new Map(
    tally(scores, tables).map(({ score, count, below }) => [score, 2 * below + count - 1]),
  );
  return scores.map((score) => earned.get(score) ?? 0);
}

/** Neuberg's formula: matchpoints won among `scores` results, had there been `expected` of them. */
export const neuberg = (earned: number, scores: number, expected: number): number =>
  ((earned + 1) * expected) / scores - 1;

/** Each different score, lowest first, with how many tables made it and how many made less. */
function tally(
  scores: readonly number[],
  tables: readonly number[],
): { score: number; count: number; below: number }[] {
  const counts = new Map<number, number>();
  for (const [place, score] of scores.entries())
    counts.set(score, (counts.get(score) ?? 0) + (tables[place] ?? 1));
  let passed = 0;
  return [...counts]
    .sort(([a], [b]) => a - b)
    .map(([score, count]) => {
      passed += count;
      return { score, count, below: passed - count };
    });
}

/** For each score on a board, the sum of its IMPs against every other. */
export function crossImps(scores: readonly number[], tables: readonly number[] = []): number[] {
  const rows = tally(scores, tables);
  const total = rows.reduce((sum, { count }) => sum + count, 0);
  const earned = new Map<number, number>();
  // A step of the scale wins an IMP from each score that far below, and loses one to each that far
  // above. Counting those in one sweep spares comparing every table with every other.
  for (const step of IMP_STEPS) {
    let [low, high] = [0, 0];
    for (const { score } of rows) {
      while ((rows[low]?.score ?? Infinity) <= score - step) low++;
      while ((rows[high]?.score ?? Infinity) < score + step) high++;
      const [beaten, beating] = [rows[low]?.below ?? total, total - (rows[high]?.below ?? total)];
      earned.set(score, (earned.get(score) ?? 0) + beaten - beating);
    }
  }
  return scores.map((score) => earned.get(score) ?? 0);
}

/**
 * Butler's datum: the mean, to the nearest ten, without the `dropped` highest and lowest scores.
 * The middle score or two always stay, so dropping all gives the median.
 */
export function datumOf(
  scores: readonly number[],
  tables: readonly number[],
  dropped: number,
): number {
  const rows = tally(scores, tables);
  const total = rows.reduce((sum, { count }) => sum + count, 0);
  const from = Math.min(dropped, Math.floor((total - 1) / 2));
  const to = total - from;
  let sum = 0;
  for (const { score, count, below } of rows)
    sum += score * Math.max(0, Math.min(to, below + count) - Math.max(from, below));
  const tens = Math.round(Math.abs(sum) / (to - from) / 10);
  return sum < 0 ? 0 - 10 * tens : 10 * tens;
}

/** As results are published. Adding zero turns -0 into 0. */
export const toHundredths = (figure: number): number =>
  (Math.sign(figure) * Math.round(Math.abs(figure) * 100 + 1e-7)) / 100 + 0;
