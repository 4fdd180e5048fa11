// A best-first search for a win. Its step is a macro move: walk anywhere, then do one thing. It
// plays by the real rules, so what it finds is a win; but it skips moves, so it proves nothing
// else.

import {
  areScottHandsFull,
  SCOTT_CELL,
  SCOTT_FLAG,
  SCOTT_PLACE,
  SCOTT_VERB,
  scottFlagCell,
} from "@parlor/core/adventure/internal";
import type { Meter } from "../../search/budget.ts";
import { IntList } from "../../search/int-list.ts";
import { admits, type Fact } from "../../search/relaxed-graph.ts";
import type { RelaxedPlan } from "../../search/relaxed-plan.ts";
import { NO_STATE, States } from "../../search/states.ts";
import { itemCell } from "../actions.ts";
import type { ScottMachine } from "../machine.ts";
import { Frontier, type Ordering } from "./frontier.ts";
import { itemsToBeRidOf, vehicleItems } from "./guesses.ts";
import type { Heuristic, Heuristics } from "./heuristics.ts";

export interface SearchStrategy {
  readonly aim: keyof Heuristics;
  readonly turns: readonly Ordering[];
  /** Whether to try dropping things in every room, and to tell states apart by the lamp's time. */
  readonly isThorough: boolean;
}

/** The state that macro moves start from, and what the heuristic made of it. */
interface SearchOrigin extends RelaxedPlan {
  readonly state: number;
  readonly cells: Int32Array;
  readonly areHandsFull: boolean;
}

const NIGHT = scottFlagCell(SCOTT_FLAG.night);
const AT_START = { distance: 0, isHelpful: true, aimlessMoves: 0 };
const BYTES_OF_MARK = 24;

export class BestFirstSearch {
  readonly #machine: ScottMachine;
  readonly #heuristic: Heuristic;
  readonly #meter: Meter;
  readonly #isThorough: boolean;
  readonly #states: States;
  readonly #frontier: Frontier;
  /** The lamp's time when each state was first met. */
  readonly #lights = new IntList();
  readonly #aimlessMoves: number[] = [];
  readonly #isExplored: boolean[] = [];
  /** The cells that are not expected to change on a walk. */
  readonly #stableCells: readonly number[];
  readonly #itemsToBeRidOf: ReadonlySet<number>;
  readonly #vehicleItems: ReadonlySet<number>;
  #win: number | null = null;

  constructor(
    machine: ScottMachine,
    heuristics: Heuristics,
    strategy: SearchStrategy,
    meter: Meter,
  ) {
    const ranges = machine.ranges.filter(
      ({ cell }) => strategy.isThorough || cell !== SCOTT_CELL.light,
    );
    this.#machine = machine;
    this.#heuristic = heuristics[strategy.aim];
    this.#meter = meter;
    this.#isThorough = strategy.isThorough;
    this.#states = new States({ ranges, starts: machine.starts });
    this.#frontier = new Frontier(machine, strategy.turns);
    this.#stableCells = ranges
      .map(({ cell }) => cell)
      .filter((cell) => cell >= SCOTT_CELL.flags && cell !== NIGHT);
    this.#itemsToBeRidOf = itemsToBeRidOf(machine.tables);
    this.#vehicleItems = vehicleItems(machine.tables);
  }

  /** The moves of a win from one of these positions, if it finds one. */
  search(starts: readonly Int32Array[], mostStates: number): number[] | null {
    for (const start of starts) this.#frontier.add(this.#meet(start, NO_STATE, 0), start, AT_START);
    while (
      this.#win === null &&
      this.#states.size < mostStates &&
      this.#meter.allows(this.#bytes())
    ) {
      const state = this.#frontier.take((waiting) => !this.#isExplored[waiting]);
      if (state === undefined) break;
      this.#isExplored[state] = true;
      const cells = this.#cellsOf(state);
      const relaxedPlan = this.#heuristic(cells);
      if (!relaxedPlan) continue;
      const wanted = relaxedPlan.wanted.filter(({ cell }) => cell !== SCOTT_CELL.room);
      const areHandsFull = areScottHandsFull(this.#machine.tables, cells);
      this.#roam({ ...relaxedPlan, wanted, state, cells, areHandsFull });
    }
    return this.#win === null ? null : this.#states.movesTo(this.#win);
  }

  /** Walks to each room by a shortest way, and puts what can be done there on the frontier. */
  #roam(origin: SearchOrigin): void {
    const machine = this.#machine;
    const stops = new Map([[origin.cells[SCOTT_CELL.room], origin.state]]);
    for (const [room, state] of stops) {
      if (this.#win !== null || !this.#meter.allows(this.#bytes())) return;
      const cells = this.#cellsOf(state);
      const visit = (move: number, next: Int32Array): void => {
        if (machine.status(next) === "over") return;
        const to = next[SCOTT_CELL.room];
        const isWalk = to !== room && this.#hasSameStableCells(cells, next);
        if (isWalk && stops.has(to) && !this.#mayRepayDetour(move, cells, next)) return;
        const known = this.#states.size;
        const reached = this.#meet(next, state, move);
        if (isWalk && !stops.has(to) && !this.#isExplored[reached]) {
          stops.set(to, reached);
          this.#isExplored[reached] = true;
        } else if (reached === known) {
          this.#schedule(origin, reached, move, next);
        }
      };
      for (const move of machine.movesAt(cells)) {
        if (this.#isWorthTrying(origin, move, state, cells)) machine.branch(cells, move, visit);
      }
    }
  }

  #schedule(origin: SearchOrigin, state: number, move: number, cells: Int32Array): void {
    const isHelpful = this.#isHelpful(origin, cells);
    const items = this.#machine.moves[move]?.items ?? [];
    const isAimless = !isHelpful && items.some((item) => !this.#vehicleItems.has(item));
    const aimlessMoves = (this.#aimlessMoves[state] ?? 0) + Number(isAimless);
    this.#aimlessMoves[state] = aimlessMoves;
    this.#frontier.add(state, cells, { distance: origin.steps, isHelpful, aimlessMoves });
  }

  #hasSameStableCells(cells: Int32Array, next: Int32Array): boolean {
    if (next[SCOTT_CELL.result] !== 0) return false;
    for (const cell of this.#stableCells) if (cells[cell] !== next[cell]) return false;
    return true;
  }

  /** An action that leads to a room already reached may have set a counter or saved a room. */
  #mayRepayDetour(move: number, cells: Int32Array, next: Int32Array): boolean {
    if (this.#machine.moves[move]?.exit !== null) return false;
    for (let cell = SCOTT_CELL.counter; cell < SCOTT_CELL.flags; cell++) {
      if (cells[cell] !== next[cell]) return true;
    }
    return false;
  }

  /** Dropping is what makes states explode, so it needs a reason. */
  #isWorthTrying(origin: SearchOrigin, move: number, state: number, cells: Int32Array): boolean {
    const { tables, moves } = this.#machine;
    const { command, items = [], actions = [] } = moves[move] ?? {};
    if (command?.verb !== SCOTT_VERB.drop || items.length === 0) return true;
    const hasReason = origin.areHandsFull || items.some((item) => this.#itemsToBeRidOf.has(item));
    if (hasReason && (this.#isThorough || state === origin.state)) return true;
    if (actions.length > 0 && this.#machine.firesAt(cells, move)) return true;
    const room = cells[SCOTT_CELL.room] ?? 0;
    return items.some((item) => {
      if (this.#vehicleItems.has(item)) return true;
      if (room === tables.treasureRoom && tables.items[item]?.isTreasure) return true;
      return origin.wanted.some((fact) => fact.cell === itemCell(item) && admits(fact, room));
    });
  }

  #isHelpful({ wanted, relied, areHandsFull }: SearchOrigin, next: Int32Array): boolean {
    const holds = (fact: Fact): boolean => admits(fact, next[fact.cell] ?? 0);
    if (wanted.some(holds)) return true;
    if (!areHandsFull || areScottHandsFull(this.#machine.tables, next)) return false;
    return relied.every((fact) => fact.min !== SCOTT_PLACE.carried || holds(fact));
  }

  #meet(cells: Int32Array, parent: number, move: number): number {
    const state = this.#states.add(cells, parent, move);
    if (state < this.#lights.length) return state;
    this.#lights.push(cells[SCOTT_CELL.light] ?? 0);
    this.#isExplored.push(false);
    this.#aimlessMoves.push(this.#aimlessMoves[parent] ?? 0);
    this.#meter.countState();
    if (this.#machine.status(cells) === "won") this.#win ??= state;
    return state;
  }

  #cellsOf(state: number): Int32Array {
    const cells = this.#states.cellsOf(state);
    cells[SCOTT_CELL.light] = this.#lights.at(state);
    return cells;
  }

  #bytes(): number {
    const marks = this.#lights.bytes + BYTES_OF_MARK * this.#isExplored.length;
    return this.#states.bytes + this.#frontier.bytes + marks;
  }
}
