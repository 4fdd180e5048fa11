import { type Strain, SUITS, type Suit } from "@parlor/core/bridge";
import { countOf, type Holding } from "../bidding/hand/holding.ts";

// A small neural network. Each suit is first weighed alone, as trumps, as a side suit or in notrump.
// The sums for those three parts then give each declarer's tricks. `npm run fit-tricks` fits it.

/** Clockwise. */
export type FourHands = readonly Holding[];

const SEATS = 4;
const TOP_CARDS = 7;
const LENGTHS = 9;
const TRUMP_LENGTHS = 7;
const TOP_TRICKS = 7;
const FITS = 14;

/** Where each group of a suit's yes-or-no inputs starts. */
const AT_LENGTHS = SEATS * TOP_CARDS;
const AT_FIT = AT_LENGTHS + SEATS * LENGTHS;
const AT_TOP_TRICKS = AT_FIT + FITS;
const AT_TRUMPS = AT_TOP_TRICKS + 2 * TOP_TRICKS;
const SUIT_INPUTS = AT_TRUMPS + SEATS * TRUMP_LENGTHS;

const PARTS = { trumps: 0, side: 1, notrump: 2 } as const;
export const SUIT_UNITS = 40;
const SUMS = 3 * SUIT_UNITS;

/** After the sums come each hand's points and trumps. The last layer has a mean and a spread for each seat. */
export const LAYERS: readonly number[] = [SUMS + 2 * SEATS, 56, 28, 2 * SEATS];
export const SUIT_WEIGHTS: number = 3 * SUIT_INPUTS * SUIT_UNITS;
export const WEIGHT_COUNT: number = LAYERS.slice(1).reduce(
  (sum, units, at) => sum + units * ((LAYERS[at] ?? 0) + 1),
  SUIT_WEIGHTS,
);

export interface SuitActivity {
  /** Where the weights of each input that is on start. */
  readonly rows: number[];
  readonly units: Float32Array;
  /** Where it is added in the first layer. */
  sum: number;
}

/** What the network worked out for one deal and strain. It is written over for the next. */
export interface Activity {
  readonly suits: readonly SuitActivity[];
  readonly layers: readonly Float32Array[];
}

export const newActivity = (): Activity => ({
  suits: SUITS.map(() => ({ rows: [], units: new Float32Array(SUIT_UNITS), sum: 0 })),
  layers: LAYERS.map((units) => new Float32Array(units)),
});

function findInputs(hands: FourHands, suit: Suit, strain: Strain, into: SuitActivity): void {
  const part = strain === "NT" ? PARTS.notrump : strain === suit ? PARTS.trumps : PARTS.side;
  const { rows } = into;
  const switchOn = (input: number): number => rows.push((part * SUIT_INPUTS + input) * SUIT_UNITS);
  into.sum = part * SUIT_UNITS;
  rows.length = 0;
  const held = [0, 0];
  const longest = [0, 0];
  for (const [seat, { cards, lengths }] of hands.entries()) {
    const [mine, length, side] = [cards[suit], lengths[suit], seat % 2];
    for (let rank = 0; rank < TOP_CARDS; rank++)
      if (mine & (1 << rank)) switchOn(seat * TOP_CARDS + rank);
    switchOn(AT_LENGTHS + seat * LENGTHS + Math.min(length, LENGTHS - 1));
    if (strain !== "NT" && strain !== suit)
      switchOn(AT_TRUMPS + seat * TRUMP_LENGTHS + Math.min(lengths[strain], TRUMP_LENGTHS - 1));
    held[side] = (held[side] ?? 0) | mine;
    longest[side] = Math.max(longest[side] ?? 0, length);
  }
  const [first = 0, second = 0] = held;
  const top = first & 1 ? 0 : 1;
  const cards = top === 0 ? first : second;
  const run = countOf(cards & ~(cards + 1));
  switchOn(AT_FIT + countOf(first));
  switchOn(AT_TOP_TRICKS + top * TOP_TRICKS + Math.min(run, longest[top] ?? 0, TOP_TRICKS - 1));
}

function addRow(into: Float32Array, weights: Float32Array, start: number, times: number): void {
  for (let unit = 0; unit < into.length; unit++)
    into[unit] = (into[unit] ?? 0) + times * (weights[start + unit] ?? 0);
}

/** Gives the last layer. */
export function runNetwork(
  weights: Float32Array,
  hands: FourHands,
  strain: Strain,
  { suits, layers }: Activity,
): Float32Array {
  let [inputs = new Float32Array()] = layers;
  inputs.fill(0);
  for (const [at, activity] of suits.entries()) {
    findInputs(hands, SUITS[at] ?? "S", strain, activity);
    const { rows, units, sum } = activity;
    units.fill(0);
    for (const row of rows) addRow(units, weights, row, 1);
    for (let unit = 0; unit < SUIT_UNITS; unit++)
      inputs[sum + unit] = (inputs[sum + unit] ?? 0) + Math.max(0, units[unit] ?? 0);
  }
  for (const [seat, { hcp, lengths }] of hands.entries()) {
    inputs[SUMS + seat] = hcp / 10;
    inputs[SUMS + SEATS + seat] = strain === "NT" ? 0 : lengths[strain] / 3;
  }

  let start = SUIT_WEIGHTS;
  for (const outputs of layers.slice(1)) {
    outputs.fill(0);
    // An input below nought counts as nought. The row after the last is the layer's constant.
    for (let at = 0; at <= inputs.length; at++, start += outputs.length) {
      const input = at < inputs.length ? (inputs[at] ?? 0) : 1;
      if (input > 0) addRow(outputs, weights, start, input);
    }
    inputs = outputs;
  }
  return inputs;
}

/** Declarer's tricks double dummy, as a logistic curve that is rounded to whole tricks. */
export interface TrickEstimate {
  readonly mean: number;
  readonly spread: number;
}

export const MEAN_SCALE = 3;

export const estimateIn = (outputs: ArrayLike<number>, seat: number): TrickEstimate => ({
  mean: 6.5 + MEAN_SCALE * (outputs[seat] ?? 0),
  spread: Math.exp((outputs[SEATS + seat] ?? 0) - 1),
});
