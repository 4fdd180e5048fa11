import type { World } from "@parlor/core/adventure";
import {
  type Deed,
  ENDING_CELL,
  type Luck,
  NONE,
  playDeed,
  type WorldTurn,
} from "@parlor/core/adventure/internal";
import { Forks } from "../search/forks.ts";
import type { Standing } from "../search/machine.ts";
import type { Survey } from "./survey.ts";

type Hooks = Pick<WorldTurn, "suppose" | "onRule" | "onArrival">;

/** Plays deeds by the real rules on a scratch row, in every way that chance and supposing allow. */
export class Stepper {
  readonly forks: Forks;
  readonly cells: Int32Array;
  readonly #turn: WorldTurn;

  constructor(world: World, luck: Luck, hooks: Hooks = {}, forks: Forks = new Forks()) {
    this.forks = forks;
    this.cells = new Int32Array(world.cells.length);
    const roll = forks.rollFor(luck);
    this.#turn = {
      world,
      cells: this.cells,
      roll,
      events: null,
      freshCells: [],
      seemsDark: false,
      ...hooks,
    };
  }

  /** `prepare` may change `cells` before the deed, and `visit` reads them after it. */
  play(from: Int32Array, deed: Deed, visit: () => void, prepare?: () => void): boolean {
    return this.forks.each(() => {
      this.cells.set(from);
      prepare?.();
      playDeed(this.#turn, deed);
      visit();
    });
  }
}

export function standingIn({ endings }: World, cells: Int32Array): Standing {
  const ending = cells[ENDING_CELL] ?? NONE;
  if (ending === NONE) return "playing";
  return endings[ending]?.result === "won" ? "won" : "over";
}

/** A door whose being open does not matter is taken as shut, since it may be locked later. */
export function startOf({ world, cells: relevant }: Survey, cells: ArrayLike<number>): Int32Array {
  const start = Int32Array.from(cells);
  for (const { openCell } of world.things)
    if (openCell !== NONE && !relevant.has(openCell)) start[openCell] = 0;
  return start;
}
