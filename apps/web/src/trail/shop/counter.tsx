import { capitalise, counted } from "@parlor/games/frontend";
import {
  BULLETS_PER_DOLLAR,
  formatDollars,
  GOOD_ADVICE,
  GOOD_NAMES,
  type Good,
  mealCost,
  OXEN_PRICE,
} from "@parlor/games/trail/frontend";
import type { VNode } from "preact";
import { SupplyIcon } from "../art/supply-icon.tsx";

interface CounterProps {
  readonly good: Good;
  readonly dollars: number;
  readonly budget: number;
  readonly left: number;
  /** The goods that a dollar buys here. */
  readonly rate: number;
  onChange(dollars: number): void;
}

/** The scale stays put as other sliders move; the handle stops where the money runs out. */
const WIDEST_SCALE = 400;

/** One good in a shop, with a slider and a box for its dollars. */
export function Counter({ good, dollars, budget, left, rate, onChange }: CounterProps): VNode {
  const name = capitalise(GOOD_NAMES[good]);
  const min = good === "oxen" ? OXEN_PRICE.min : 0;
  const max = good === "oxen" ? OXEN_PRICE.max : budget;

  function set(input: HTMLInputElement): void {
    const wanted = Math.round(input.valueAsNumber || 0);
    const allowed = Math.max(min, Math.min(wanted, max, dollars + left));
    input.value = String(allowed);
    onChange(allowed);
  }

  /** Half of "250" is too little for oxen, so typing is corrected only when it is finished. */
  function type(input: HTMLInputElement): void {
    if (input.valueAsNumber >= min) set(input);
  }

  return (
    <div class="shop-counter">
      <SupplyIcon supply={good === "ammo" ? "bullets" : good} />
      <p>
        <strong>{name}</strong> <span class="soft">{worth(good, dollars, rate)}</span>
      </p>
      <label class="shop-price">
        $
        <input
          class="field"
          type="number"
          inputMode="numeric"
          aria-label={`Dollars for ${GOOD_NAMES[good]}`}
          value={dollars}
          onInput={(event) => type(event.currentTarget)}
          onChange={(event) => set(event.currentTarget)}
        />
      </label>
      <input
        type="range"
        aria-label={name}
        aria-valuetext={formatDollars(dollars)}
        min={min}
        max={Math.min(max, Math.max(WIDEST_SCALE, dollars))}
        value={dollars}
        onInput={(event) => set(event.currentTarget)}
      />
    </div>
  );
}

function worth(good: Good, dollars: number, rate: number): string {
  const value = rate * dollars;
  if (dollars === 0 || good === "oxen") return GOOD_ADVICE[good];
  if (good === "ammo") return counted(Math.floor(value * BULLETS_PER_DOLLAR), "bullet");
  if (good === "food")
    return `${counted(Math.floor((2 * value) / mealCost(3)), "week")} of eating well`;
  return rate === 1 ? GOOD_ADVICE[good] : `${formatDollars(Math.floor(value))} worth`;
}
