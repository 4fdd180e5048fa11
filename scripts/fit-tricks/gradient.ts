import {
  type Activity,
  estimateIn,
  LAYERS,
  MEAN_SCALE,
  SUIT_UNITS,
  WEIGHT_COUNT,
} from "../../packages/bots/src/bridge/tricks/network.ts";

const logistic = (value: number): number => 1 / (1 + Math.exp(-value));
const errors = LAYERS.map((units) => new Float32Array(units));

/** How the unlikelihood of each seat's true tricks changes with the last layer. */
function findErrors(outputs: Float32Array, tricks: readonly number[], into: Float32Array): void {
  for (const [seat, taken] of tricks.entries()) {
    const { mean, spread } = estimateIn(outputs, seat);
    const [low, high] = [(taken - 0.5 - mean) / spread, (taken + 0.5 - mean) / spread];
    const [below, upTo] = [taken === 0 ? 0 : logistic(low), taken === 13 ? 1 : logistic(high)];
    // A mean past either end would fit as well as one at it, and is held back a little.
    const beyond = Math.max(0, mean - 13.5) + Math.min(0, mean + 0.5);
    const byMean = (1 - below - upTo) / spread;
    const width = below === 0 || upTo === 1 ? 0 : 1 / spread / Math.expm1(1 / spread);
    into[seat] = MEAN_SCALE * (byMean + beyond);
    into[tricks.length + seat] = high * (1 - upTo) - low * below + width;
  }
}

/** Adds one example's gradient, by back-propagation from the activity that the network left. */
export function addGradient(
  gradient: Float32Array,
  weights: Float32Array,
  { suits, layers }: Activity,
  tricks: readonly number[],
): void {
  let end = WEIGHT_COUNT;
  let after = errors.at(-1) ?? new Float32Array();
  findErrors(layers.at(-1) ?? after, tricks, after);
  for (let layer = layers.length - 2; layer >= 0; layer--) {
    const [inputs = after, before = after] = [layers[layer], errors[layer]];
    end -= after.length * (inputs.length + 1);
    for (let at = 0, start = end; at <= inputs.length; at++, start += after.length) {
      const input = at < inputs.length ? (inputs[at] ?? 0) : 1;
      let sum = 0;
      for (let unit = 0; input > 0 && unit < after.length; unit++) {
        const error = after[unit] ?? 0;
        gradient[start + unit] = (gradient[start + unit] ?? 0) + input * error;
        sum += error * (weights[start + unit] ?? 0);
      }
      if (at < inputs.length) before[at] = sum;
    }
    after = before;
  }
  for (const { rows, units, sum } of suits) {
    for (let unit = 0; unit < SUIT_UNITS; unit++) {
      if ((units[unit] ?? 0) <= 0) continue;
      const error = after[sum + unit] ?? 0;
      for (const row of rows) gradient[row + unit] = (gradient[row + unit] ?? 0) + error;
    }
  }
}
