// Prints the models of the robots' trick estimate, fitted to solved deals on standard input:
//   parlor bridge deal -n 4000 --seed fit | parlor bridge solve - --json | npm run -s fit-tricks
import { readFileSync } from "node:fs";
import { holdingOf } from "../../packages/bots/src/bridge/bidding/holding.ts";
import { countsOf } from "../../packages/bots/src/bridge/bidding/simulation/trick-estimate.ts";
import { partnerOf, SEATS, SUITS, type TrickTable } from "../../packages/core/src/bridge/index.ts";
import { unwrap } from "../../packages/core/src/index.ts";
import { parseDeal } from "../../packages/parsers/src/bridge/index.ts";

interface Example {
  readonly counts: readonly number[];
  readonly tricks: number;
}

const ROUNDS = 3000;
const FEWEST_DEALS = 500;

/** Least squares, a weight at a time. */
function modelOf(examples: readonly Example[]): string {
  const columns = (examples[0]?.counts ?? []).map((_, at) =>
    Float64Array.from(examples, ({ counts }) => counts[at] ?? 0),
  );
  const taken = Float64Array.from(examples, ({ tricks }) => tricks);
  const dot = (a: Float64Array, b: Float64Array): number =>
    a.reduce((sum, value, row) => sum + value * (b[row] ?? 0), 0);
  const products = columns.map((a) => columns.map((b) => dot(a, b)));
  const targets = columns.map((column) => dot(column, taken));
  const weights = columns.map(() => 0);
  const evaluated = (counts: readonly number[]): number =>
    counts.reduce((sum, count, at) => sum + count * (weights[at] ?? 0), 0);

  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, row] of products.entries())
      weights[at] = (weights[at] ?? 0) + ((targets[at] ?? 0) - evaluated(row)) / (row[at] ?? 1);
  }
  const squares = examples.reduce((sum, one) => sum + (evaluated(one.counts) - one.tricks) ** 2, 0);
  const spread = Math.sqrt(squares / examples.length).toFixed(2);
  return `{ weights: [${weights.map((weight) => Number(weight.toFixed(2))).join(", ")}], spread: ${spread} }`;
}

// Only hands that might declare in a strain are worth fitting to.
const notrump: Example[] = [];
const trumps: Example[] = [];
const lines = readFileSync(0, "utf8").trim().split("\n");
if (lines.length < FEWEST_DEALS) {
  console.error(
    `Give at least ${FEWEST_DEALS} solved deals, or the rarer counts will never occur.`,
  );
  process.exit(1);
}
for (const line of lines) {
  const board: { deal: string; table: TrickTable } = JSON.parse(line);
  const deal = unwrap(parseDeal(board.deal));
  for (const seat of SEATS) {
    const pair = [holdingOf(deal[seat]), holdingOf(deal[partnerOf(seat)])] as const;
    const hcp = pair[0].hcp + pair[1].hcp;
    if (hcp >= 19) notrump.push({ counts: countsOf(pair, "NT"), tricks: board.table[seat].NT });
    for (const suit of SUITS) {
      if (hcp >= 12 && pair[0].lengths[suit] + pair[1].lengths[suit] >= 6)
        trumps.push({ counts: countsOf(pair, suit), tricks: board.table[seat][suit] });
    }
  }
}
console.log(`NOTRUMP_MODEL = ${modelOf(notrump)}\nTRUMP_MODEL = ${modelOf(trumps)}`);
