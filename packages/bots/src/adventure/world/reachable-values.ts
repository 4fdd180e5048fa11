import type { World } from "@parlor/core/adventure";
import { entry, NONE } from "@parlor/core/adventure/internal";

export interface ValueBounds {
  readonly min: number;
  readonly max: number;
}

/** The values that cells and the score can have come to, by the rules and rooms met so far. */
export class ReachableValues {
  readonly #world: World;
  readonly #cells = new Map<number, ValueBounds>();

  constructor(world: World) {
    this.#world = world;
    const parts = world.things.flatMap(({ openCell, switchCell }) => [openCell, switchCell]);
    for (const cell of parts) this.#allow(cell, 0, 1);
    for (const { cell, reset } of world.timers) this.#allow(cell, 0, reset);
  }

  of(cell: number): ValueBounds {
    const start = entry(this.#world.cells, cell);
    return this.#cells.get(cell) ?? { min: start, max: start };
  }

  ofScore(): ValueBounds {
    const given = this.#world.awards.filter(({ cell }) => this.of(cell).max === 1);
    const total = (sign: number): number =>
      given.reduce((sum, { points }) => sum + (Math.sign(points) === sign ? points : 0), 0);
    return { min: total(-1), max: total(1) };
  }

  noteRule(rule: number): void {
    for (const effect of entry(this.#world.rules, rule).effects) {
      if (effect.kind === "set") this.#allow(effect.cell, effect.value);
      if (effect.kind === "add")
        this.#allow(effect.cell, effect.amount > 0 ? effect.max : effect.min);
      if (effect.kind === "award") this.#allow(entry(this.#world.awards, effect.award).cell, 1);
    }
  }

  noteRoom(room: number): void {
    this.#allow(entry(this.#world.rooms, room).visitedCell, 1);
  }

  #allow(cell: number, ...values: number[]): void {
    if (cell === NONE) return;
    const { min, max } = this.of(cell);
    this.#cells.set(cell, { min: Math.min(min, ...values), max: Math.max(max, ...values) });
  }
}
