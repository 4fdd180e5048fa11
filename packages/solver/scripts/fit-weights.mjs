// Refits weights.txt by solving random deals, starting from the weights that it has. After changing
// a feature, give it as many lines of "0 0 0 0" as there are rows; small deals then come first.
// Usage, once built: node scripts/fit-weights.mjs [DEALS_A_ROUND] [SEED]
import { pickUp, seeded, shuffle } from "@parlor/core";
import { bySeat, PACK, sortCards } from "@parlor/core/bridge";
import { Engine } from "../dist/engine.js";
import { solverOn } from "../dist/solver.js";
import { compile } from "./compile.mjs";
import { readWeights, writeWeights } from "./weights.mjs";

const [dealsARound = 300, seed = "fit"] = process.argv.slice(2);
const RATES = [1, 0.8, 0.6, 0.4, 0.3, 0.2];
const WARM_UP = [5, 7, 9, 11];
const HELD_OUT_DEALS = 40;

if (!/^[1-9]\d*$/.test(dealsARound)) {
  console.error(`The deals a round must be a whole number above 0, not "${dealsARound}".`);
  process.exit(2);
}

const weights = readWeights();
const { exports } = new WebAssembly.Instance(
  new WebAssembly.Module(await compile(weights, { isFitting: true })),
);
if (exports.rowCount() !== weights.length)
  throw new Error(`weights.txt needs ${exports.rowCount()} lines`);
const exact = () =>
  new Float32Array(exports.memory.buffer, exports.exactWeights(), 4 * weights.length);
const solver = solverOn(new Engine(exports));
exact().set(weights.flat());

function dealOf(size, dice) {
  const pack = shuffle(dice, PACK);
  return bySeat(() => sortCards(pack.splice(0, size)));
}

/** Solves tables, each with every lead on another deal. Gives the cards searched for each pair. */
function solve(deals, size, dice, rate) {
  const before = solver.usage().cardsSearched;
  exports.startFitting(rate);
  for (let deal = 0; deal < deals; deal++) {
    solver.table(dealOf(size, dice));
    const [hands, strain] = [dealOf(size, dice), deal % 2 ? "NT" : "S"];
    solver.cardValues({ hands, strain, trick: { leader: "W", cards: [] } });
  }
  return Math.round((solver.usage().cardsSearched - before) / deals);
}

const measure = () => solve(HELD_OUT_DEALS, 13, pickUp(seeded("held out")), 0);

const dice = pickUp(seeded(seed));
const isBlank = weights.flat().every((weight) => weight === 0);
if (isBlank) for (const size of WARM_UP) solve(300, size, dice, RATES[0]);
let fewest = isBlank ? Number.POSITIVE_INFINITY : measure();
if (!isBlank) console.log(`As it is: ${fewest} cards a deal`);

for (const rate of RATES) {
  solve(Number(dealsARound), 13, dice, rate);
  const cards = measure();
  // The first rounds shake good weights loose, so a run cut short must not leave those behind.
  const isBetter = cards < fewest;
  console.log(`Rate ${rate}: ${cards} cards a deal${isBetter ? ", written to weights.txt" : ""}`);
  if (!isBetter) continue;
  fewest = cards;
  writeWeights(weights.map((_, row) => [...exact().subarray(4 * row, 4 * row + 4)]));
}
