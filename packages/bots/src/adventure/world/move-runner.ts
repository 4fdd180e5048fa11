import type { World } from "@parlor/core/adventure";
import {
  type Deed,
  ENDING_CELL,
  type Luck,
  NONE,
  playCommand,
  playDeed,
  type WorldCommand,
  type WorldTurn,
} from "@parlor/core/adventure/internal";
import { Branches } from "../search/branches.ts";
import type { PlayStatus } from "../search/machine.ts";
import type { WorldAnalysis } from "./analysis.ts";

type Hooks = Pick<WorldTurn, "suppose" | "onRule" | "onArrival">;

/**
 * Plays deeds by the real rules on a scratch row, in every way that chance and assumptions allow.
 */
export class MoveRunner {
  readonly branches: Branches;
  readonly cells: Int32Array;
  readonly #turn: WorldTurn;

  constructor(world: World, luck: Luck, hooks: Hooks = {}, branches: Branches = new Branches()) {
    this.branches = branches;
    this.cells = new Int32Array(world.cells.length);
    const roll = branches.rollFor(luck);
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
  play(
    from: Int32Array,
    deed: Deed | WorldCommand,
    visit: () => void,
    prepare?: () => void,
  ): boolean {
    return this.branches.each(() => {
      this.cells.set(from);
      prepare?.();
      if ("firsts" in deed) playCommand(this.#turn, deed);
      else playDeed(this.#turn, deed);
      visit();
    });
  }
}

export function statusIn({ endings }: World, cells: Int32Array): PlayStatus {
  const ending = cells[ENDING_CELL] ?? NONE;
  if (ending === NONE) return "playing";
  return endings[ending]?.result === "won" ? "won" : "over";
}

/** A door whose being open does not matter is taken as shut, since it may be locked later. */
export function startOf(
  { world, cells: relevant }: WorldAnalysis,
  cells: ArrayLike<number>,
): Int32Array {
  const start = Int32Array.from(cells);
  for (const { openCell } of world.things)
    if (openCell !== NONE && !relevant.has(openCell)) start[openCell] = 0;
  return start;
}
