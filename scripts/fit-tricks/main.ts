// Fits the robots' trick estimate to solved deals on standard input, and writes its weights:
//   parlor bridge deal -n 15397 --seed fit | parlor bridge solve - --json | npm run -s fit-tricks
import { readFileSync, writeFileSync } from "node:fs";
import { holdingOf } from "../../packages/bots/src/bridge/bidding/hand/holding.ts";
import {
  estimateIn,
  type FourHands,
  newActivity,
  runNetwork,
  SUIT_WEIGHTS,
  WEIGHT_COUNT,
} from "../../packages/bots/src/bridge/tricks/network.ts";
import {
  SEATS,
  STRAINS,
  type Strain,
  type TrickTable,
} from "../../packages/core/src/bridge/index.ts";
import { below, pickUp, seeded, shuffle, unwrap } from "../../packages/core/src/index.ts";
import { parseDeal } from "../../packages/parsers/src/bridge/index.ts";
import { addGradient } from "./gradient.ts";

interface Example {
  readonly hands: FourHands;
  readonly strain: Strain;
  readonly tricks: readonly number[];
}

const WEIGHTS_FILE = new URL("../../packages/bots/src/bridge/tricks/weights.ts", import.meta.url);
const ROUNDS = Number(process.argv[2] ?? 40);
const BATCH = 128;
const RATE = 0.004;
const DECAY = 0.03;
/** These deals are left out of the fitting, to measure it by. */
const HELD_OUT = 1000;

const dice = pickUp(seeded("tricks"));
const activity = newActivity();

function examplesIn(line: string): Example[] {
  const board: { deal: string; table: TrickTable } = JSON.parse(line);
  const deal = unwrap(parseDeal(board.deal));
  const hands = SEATS.map((seat) => holdingOf(deal[seat]));
  return STRAINS.map((strain) => ({
    hands,
    strain,
    tricks: SEATS.map((seat) => board.table[seat][strain]),
  }));
}

const turned = <Item>(items: readonly Item[], by: number): Item[] => [
  ...items.slice(by),
  ...items.slice(0, by),
];

/** By Adam with weight decay, at a rate that falls to nothing. Each deal is turned at random. */
function weightsFor(examples: readonly Example[]): Float32Array {
  const weights = Float32Array.from(
    { length: WEIGHT_COUNT },
    (_, at) => (dice.draw() - 0.5) * (at < SUIT_WEIGHTS ? 0.3 : 0.25),
  );
  const [gradient, drift, size] = [
    weights.map(() => 0),
    weights.map(() => 0),
    weights.map(() => 1),
  ];
  let seen = 0;
  for (let round = 0; round < ROUNDS; round++) {
    for (const { hands, strain, tricks } of shuffle(dice, examples)) {
      const by = below(dice, SEATS.length);
      runNetwork(weights, turned(hands, by), strain, activity);
      addGradient(gradient, weights, activity, turned(tricks, by));
      if (++seen % BATCH !== 0) continue;
      const rate = RATE * Math.min(seen / BATCH / 500, 1 - seen / (ROUNDS * examples.length));
      for (let at = 0; at < WEIGHT_COUNT; at++) {
        const slope = gradient[at] ?? 0;
        const mean = 0.9 * (drift[at] ?? 0) + 0.1 * slope + 1e-12;
        const square = 0.995 * (size[at] ?? 0) + 0.005 * slope * slope + 1e-6;
        weights[at] = (weights[at] ?? 0) * (1 - rate * DECAY) - (rate * mean) / Math.sqrt(square);
        drift[at] = mean;
        size[at] = square;
      }
      gradient.fill(0);
    }
  }
  return weights;
}

/** The root of the mean square, in tricks. */
function errorOn(examples: readonly Example[], weights: Float32Array): string {
  const squares = examples.flatMap(({ hands, strain, tricks }) => {
    const outputs = runNetwork(weights, hands, strain, activity);
    return tricks.map((taken, seat) => (estimateIn(outputs, seat).mean - taken) ** 2);
  });
  return Math.sqrt(squares.reduce((sum, square) => sum + square, 0) / squares.length).toFixed(2);
}

const lines = readFileSync(0, "utf8").trim().split("\n");
if (lines.length < 5 * HELD_OUT) {
  console.error(`Give at least ${5 * HELD_OUT} solved deals.`);
  process.exit(1);
}
const hundredths = weightsFor(lines.slice(HELD_OUT).flatMap(examplesIn)).map((weight) =>
  Math.round(100 * weight),
);
const text = hundredths.join(" ").replace(/(.{1,100})( |$)/g, "$1\n");
writeFileSync(
  WEIGHTS_FILE,
  `/** In hundredths. Written by \`npm run fit-tricks\`. */\nexport const WEIGHTS: string = \`\n${text}\`;\n`,
);

const weights = hundredths.map((weight) => weight / 100);
const heldOut = lines.slice(0, HELD_OUT).flatMap(examplesIn);
const [notrump, trumps] = [true, false].map((isNotrump) =>
  errorOn(
    heldOut.filter(({ strain }) => (strain === "NT") === isNotrump),
    weights,
  ),
);
console.log(
  `On ${HELD_OUT} deals held out, it errs by ${trumps} tricks in a suit and ${notrump} in notrump.`,
);
