import { RESULTS, SCOTT_CELL, type ScottPlay } from "@parlor/core/adventure/internal";
import type { ScottGoal } from "./goal.ts";

export const WON: number = RESULTS.indexOf("won") + 1;
export const LOST: number = RESULTS.indexOf("lost") + 1;

/** Follows a turn under the real rules, to see a win that the game does not mark. */
export class Judge {
  readonly observer: NonNullable<ScottPlay["observer"]>;
  readonly #goal: ScottGoal;
  #hasSeenWin = false;

  /** It sets to 1 in `fired` each action that fires. */
  constructor(goal: ScottGoal, fired?: Uint8Array) {
    this.#goal = goal;
    this.observer = {
      fired: (action) => {
        if (fired) fired[action] = 1;
        this.#hasSeenWin ||= goal.endings.includes(action);
      },
      said: (message) => {
        this.#hasSeenWin ||= goal.messages.includes(message);
      },
    };
  }

  /** Of the turn that has just left these cells. Ask once after each. */
  isWin(cells: Int32Array): boolean {
    const isWin = this.#hasSeenWin || this.#goal.rooms.includes(cells[SCOTT_CELL.room] ?? 0);
    this.#hasSeenWin = false;
    return isWin || cells[SCOTT_CELL.result] === WON;
  }
}
