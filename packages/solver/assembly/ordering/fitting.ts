import { cardsPlayed } from "../effort";
import { FITTED, ROWS } from "../weights.generated";
import { bestSlot, cardIn, Order, orderAt } from "./order";

// Fits the weights by policy gradient; only the build for `scripts/fit-weights.mjs` has this. Now
// and then the first card is drawn at random, at odds that follow its score. If the player then
// succeeds more cheaply than is usual at that depth, the rows that scored it move towards it.

const SLOTS = 16;
const MOST_ROWS = 64;
const ORDERS = 14 * 4;
/** A weight of this size multiplies the odds by e. */
const UNIT: f32 = 8;
/** Fourteen rows of these, or seven added to `NOT_OFFERED`, still fit a key. */
const HEAVIEST: f32 = 60;
const BEST_SCORE = 2047;
/** A card that scores this much less than the best is never drawn. */
const HOPELESS = 56;
const SHARE_DRAWN: f32 = 0.3;
/** Following suit is common and seldom needs the weights. Nor is much at stake in an ending. */
const MINOR_SHARE: f32 = 0.04;
const ENDING = 4;
/** Costs are raised to this power, so that a few huge searches do not drown out the rest. */
const COST_POWER: f32 = 0.7;

/** A drawn choice that is being searched. After it come its gradient, and then its rows. */
@unmanaged
class SampledChoice {
  /** 0 if the choice was not drawn. */
  rowCount: i32;
  startedAt: u64;
  usualCost: usize;
}

const GRADIENT = 64;
const ROWS_USED = 128;
const CHOICE_BYTES = ROWS_USED + MOST_ROWS * 4;
const CHOICES = memory.data(FITTING ? ORDERS * CHOICE_BYTES : 1, 16);
/** Each is a row's index times 4, plus the group that it scored. */
const NOTED = memory.data(FITTING ? MOST_ROWS * 4 : 1, 16);
const ODDS = memory.data(FITTING ? SLOTS * 4 : 1, 16);
const EXACT = memory.data(FITTING ? ROWS * 16 : 1, 16);
const SQUARES = memory.data(FITTING ? ROWS * 16 : 1, 16);
const USUAL_COSTS = memory.data(FITTING ? ORDERS * 14 * 4 : 1, 16);

/** Whether the choice being scored is to be drawn at random. Its rows must then be read afresh. */
export let isSampling = false;
let noted = 0;
let group = 0;
let rate: f32 = 0;
let random: u32 = 1;

export function startFitting(learningRate: f32): void {
  rate = learningRate;
}

/** Four 32-bit floats for each row, for the script to fill and to read back. */
export function exactWeights(): usize {
  return EXACT;
}

function draw(): f32 {
  random ^= random << 13;
  random ^= random >> 17;
  random ^= random << 5;
  return f32(random >> 8) / f32(1 << 24);
}

export function mightSample(order: Order, left: i32, hasChoice: bool, follows: bool): void {
  choiceFor(order).rowCount = 0;
  const share = follows || left <= ENDING ? MINOR_SHARE : SHARE_DRAWN;
  isSampling = hasChoice && rate > 0 && draw() < share;
  noted = 0;
}

export function noteGroup(next: i32): void {
  group = next;
}

export function noteRow(index: i32): void {
  if (isSampling) store<i32>(NOTED + (noted++ << 2), index * 4 + group);
}

function numberOf(order: Order): i32 {
  const first = changetype<usize>(orderAt(0, 0));
  return i32((changetype<usize>(order) - first) / (changetype<usize>(orderAt(0, 1)) - first));
}

function choiceFor(order: Order): SampledChoice {
  return changetype<SampledChoice>(CHOICES + numberOf(order) * CHOICE_BYTES);
}

function oddsOf(slot: i32): f32 {
  return load<f32>(ODDS + (slot << 2));
}

function noteOdds(order: Order): void {
  const scores = changetype<usize>(order);
  const best = i32(load<i16>(scores + (bestSlot(order) << 1)));
  for (let slot = 0; slot < SLOTS; slot++) {
    const behind = best - i32(load<i16>(scores + (slot << 1)));
    store<f32>(ODDS + (slot << 2), behind < HOPELESS ? Mathf.exp(f32(-behind) / UNIT) : 0);
  }
}

/** The odds of all the slots that hold a card, or of every slot if it is -1. */
function oddsOfCard(order: Order, card: i32): f32 {
  let total: f32 = 0;
  for (let slot = 0; slot < SLOTS; slot++) {
    if (card < 0 || cardIn(order, slot) === card) total += oddsOf(slot);
  }
  return total;
}

export function beginSample(order: Order, need: i32): void {
  if (!isSampling) return;
  isSampling = false;
  const choice = choiceFor(order);
  const at = changetype<usize>(choice);
  choice.rowCount = noted;
  choice.startedAt = cardsPlayed;
  choice.usualCost = USUAL_COSTS + ((numberOf(order) * 14 + need) << 2);
  memory.copy(at + ROWS_USED, NOTED, noted << 2);

  noteOdds(order);
  const total = oddsOfCard(order, -1);
  let drawn = 0;
  for (let slot = 0, rest = draw() * total; slot < SLOTS && rest >= 0; slot++) {
    if (oddsOf(slot) > 0) drawn = slot;
    rest -= oddsOf(slot);
  }
  // The gradient of the log of the card's chance, in which all of its slots share.
  const card = cardIn(order, drawn);
  const ofCard = oddsOfCard(order, card);
  for (let slot = 0; slot < SLOTS; slot++) {
    const odds = oddsOf(slot);
    store<f32>(
      at + GRADIENT + (slot << 2),
      (cardIn(order, slot) === card ? odds / ofCard : 0) - odds / total,
    );
  }
  store<i16>(changetype<usize>(order) + (drawn << 1), BEST_SCORE);
}

export function endSample(order: Order): void {
  const choice = choiceFor(order);
  const at = changetype<usize>(choice);
  if (choice.rowCount === 0) return;
  const cost = Mathf.pow(f32(cardsPlayed - choice.startedAt), COST_POWER);
  const usual = load<f32>(choice.usualCost) || cost;
  store<f32>(choice.usualCost, usual + (cost - usual) / 200);
  for (let index = 0; index < choice.rowCount; index++) {
    const used = load<i32>(at + ROWS_USED + (index << 2));
    const gradient = v128.load(at + GRADIENT + ((used & 3) << 4));
    if (v128.any_true(gradient)) nudge(used >> 2, times(gradient, usual - cost));
  }
}

function times(lanes: v128, factor: f32): v128 {
  return f32x4.mul(lanes, f32x4.splat(factor));
}

/** RMSprop, with a little decay so that no slot's chance falls to nothing. */
function nudge(row: i32, gradient: v128): void {
  const offset = row << 4;
  const squares = f32x4.add(
    times(v128.load(SQUARES + offset), 0.9999),
    f32x4.mul(gradient, gradient),
  );
  const step = f32x4.div(times(gradient, rate), f32x4.sqrt(f32x4.add(squares, f32x4.splat(100))));
  const moved = f32x4.add(times(v128.load(EXACT + offset), 1 - rate * 4e-6), step);
  v128.store(SQUARES + offset, squares);
  const weights = f32x4.pmin(f32x4.pmax(moved, f32x4.splat(-HEAVIEST)), f32x4.splat(HEAVIEST));
  v128.store(EXACT + offset, weights);
  const whole = i32x4.trunc_sat_f32x4_s(f32x4.nearest(weights));
  const shorts = i16x8.narrow_i32x4_s(whole, whole);
  v128.store32_lane(FITTED + (row << 2), i8x16.narrow_i16x8_s(shorts, shorts), 0);
}
