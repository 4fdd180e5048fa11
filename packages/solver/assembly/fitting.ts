import { cardIn, Order, orderAt } from "./order";
import { FITTED, ROWS } from "./weights.generated";

// Fits the weights by policy gradient; only the build for `scripts/fit-weights.mjs` has this. Now
// and then the first card is drawn at random, at odds that follow its score. If the player then
// succeeds more cheaply than is usual at that depth, the rows that scored it move towards it.

const SLOTS = 16;
const MOST_ROWS = 32;
const ORDERS = 14 * 4;
/** A weight of this size multiplies the odds by e. */
const UNIT: f32 = 32;
/** Eight rows of these still fit a key. */
const HEAVIEST: f32 = 240;
const SHARE_DRAWN: f32 = 0.25;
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
const CHOICE_BYTES = 256;
const CHOICES = memory.data(FITTING ? ORDERS * CHOICE_BYTES : 1, 16);
/** Each is a row's index times 4, plus the group that it scored. */
const NOTED = memory.data(FITTING ? MOST_ROWS * 4 : 1, 16);
const EXACT = memory.data(FITTING ? ROWS * 16 : 1, 16);
const SQUARES = memory.data(FITTING ? ROWS * 16 : 1, 16);
const USUAL_COSTS = memory.data(FITTING ? ORDERS * 14 * 4 : 1, 16);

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

export function forgetRows(): void {
  noted = 0;
}

export function noteGroup(next: i32): void {
  group = next;
}

export function noteRow(index: i32): void {
  store<i32>(NOTED + (noted++ << 2), index * 4 + group);
}

function numberOf(order: Order): i32 {
  const first = changetype<usize>(orderAt(0, 0));
  return i32((changetype<usize>(order) - first) / (changetype<usize>(orderAt(0, 1)) - first));
}

function oddsOf(order: Order, slot: i32): f32 {
  const key = i32(load<u16>(changetype<usize>(order) + (slot << 1)));
  return key ? Mathf.exp(f32((key >> 4) - 2048) / UNIT) : 0;
}

/** The odds of all the slots that hold a card, or of every slot if it is -1. */
function oddsOfCard(order: Order, card: i32): f32 {
  let total: f32 = 0;
  for (let slot = 0; slot < SLOTS; slot++) {
    if (card < 0 || cardIn(order, slot) === card) total += oddsOf(order, slot);
  }
  return total;
}

export function beginChoice(order: Order, need: i32, cardsPlayed: u64): void {
  const at = CHOICES + numberOf(order) * CHOICE_BYTES;
  const choice = changetype<SampledChoice>(at);
  choice.rowCount = rate > 0 && draw() < SHARE_DRAWN ? noted : 0;
  if (choice.rowCount === 0) return;
  choice.startedAt = cardsPlayed;
  choice.usualCost = USUAL_COSTS + ((numberOf(order) * 14 + need) << 2);
  memory.copy(at + ROWS_USED, NOTED, noted << 2);

  const total = oddsOfCard(order, -1);
  let drawn = 0;
  for (let slot = 0, rest = draw() * total; slot < SLOTS && rest >= 0; slot++) {
    if (oddsOf(order, slot) > 0) drawn = slot;
    rest -= oddsOf(order, slot);
  }
  // The gradient of the log of the card's chance, in which all of its slots share.
  const card = cardIn(order, drawn);
  const ofCard = oddsOfCard(order, card);
  for (let slot = 0; slot < SLOTS; slot++) {
    const odds = oddsOf(order, slot);
    store<f32>(
      at + GRADIENT + (slot << 2),
      (cardIn(order, slot) === card ? odds / ofCard : 0) - odds / total,
    );
  }
  store<u16>(changetype<usize>(order) + (drawn << 1), 0xfff0 + drawn);
}

export function endChoice(order: Order, cardsPlayed: u64): void {
  const at = CHOICES + numberOf(order) * CHOICE_BYTES;
  const choice = changetype<SampledChoice>(at);
  if (choice.rowCount === 0) return;
  const cost = Mathf.pow(f32(cardsPlayed - choice.startedAt), COST_POWER);
  const usual = load<f32>(choice.usualCost) || cost;
  store<f32>(choice.usualCost, usual + (cost - usual) / 200);
  for (let index = 0; index < choice.rowCount; index++) {
    const used = load<i32>(at + ROWS_USED + (index << 2));
    const gradient = v128.load(at + GRADIENT + ((used & 3) << 4));
    nudge(used >> 2, times(gradient, usual - cost));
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
  const moved = f32x4.add(times(v128.load(EXACT + offset), 1 - rate * 1e-6), step);
  v128.store(SQUARES + offset, squares);
  v128.store(
    EXACT + offset,
    f32x4.min(f32x4.max(moved, f32x4.splat(-HEAVIEST)), f32x4.splat(HEAVIEST)),
  );

  let packed: u64 = 0;
  for (let slot = 0; slot < 4; slot++) {
    packed += u64(i64(nearest(load<f32>(EXACT + offset + (slot << 2))))) << (slot * 16 + 4);
  }
  store<u64>(FITTED + (row << 3), packed);
}
