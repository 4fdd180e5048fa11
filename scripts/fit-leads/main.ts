// Fits what each feature of an opening lead usually costs, and writes the weights: npm run fit-leads
import { writeFileSync } from "node:fs";
import { type Lead, leadsOn } from "./examples.ts";

const WEIGHTS_FILE = new URL(
  "../../packages/bots/src/bridge/preferences/lead-weights.ts",
  import.meta.url,
);
const BOARDS = 12_000;
/** A feature counts as seen so many more times at no cost, which keeps a rare one's weight small. */
const RIDGE = 50;
const ROUNDS = 30;
/** In thousandths of a trick. Smaller weights are not worth their bytes. */
const LEAST_WEIGHT = 10;

/** Only the differences between one board's leads matter. */
function centred(values: readonly number[]): number[] {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  return values.map((value) => value - mean);
}

/** Ridge regression, one weight at a time. */
function weightsFor(boards: readonly (readonly Lead[])[]): Map<string, number> {
  const columns = new Map<string, { errors: number[]; inputs: number[] }[]>();
  for (const leads of boards) {
    const errors = centred(leads.map(({ cost }) => cost));
    for (const name of new Set(leads.flatMap(({ features }) => features))) {
      const column = columns.get(name) ?? [];
      const inputs = centred(leads.map(({ features }) => Number(features.includes(name))));
      column.push({ errors, inputs });
      columns.set(name, column);
    }
  }

  const weights = new Map<string, number>();
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, column] of columns) {
      const weight = weights.get(name) ?? 0;
      let [slope, curve] = [-RIDGE * weight, RIDGE];
      for (const { errors, inputs } of column) {
        for (const [at, input] of inputs.entries()) {
          slope += input * (errors[at] ?? 0);
          curve += input * input;
        }
      }
      const step = slope / curve;
      weights.set(name, weight + step);
      for (const { errors, inputs } of column)
        for (const [at, input] of inputs.entries()) errors[at] = (errors[at] ?? 0) - step * input;
    }
  }
  return weights;
}

const rows = [...weightsFor(Array.from({ length: BOARDS }, (_, at) => leadsOn(at + 1)))]
  .map(([name, weight]) => ({ name, weight: Math.round(1000 * weight) }))
  .filter(({ weight }) => Math.abs(weight) >= LEAST_WEIGHT)
  .sort((a, b) => (a.name < b.name ? -1 : 1))
  .map(({ name, weight }) => `  "${name}": ${weight},\n`);

writeFileSync(
  WEIGHTS_FILE,
  `/** What each feature adds to a lead's cost, in thousandths of a trick. Written by \`npm run fit-leads\`. */
export const LEAD_WEIGHTS: Readonly<Record<string, number>> = {\n${rows.join("")}};\n`,
);
