// A best-first search for a win. Its step is an errand: walk anywhere, then do one thing. It plays
// by the real rules, so what it finds is a win; but it skips moves, so it proves nothing else.

import {
  areScottHandsFull,
  SCOTT_CELL,
  SCOTT_FLAG,
  SCOTT_PLACE,
  SCOTT_VERB,
  scottFlagCell,
} from "@parlor/core/adventure/internal";
import type { Meter } from "../search/budget.ts";
import { admits, type Fact } from "../search/circuit.ts";
import type { Sketch } from "../search/forecast.ts";
import { Numbers } from "../search/numbers.ts";
import { NO_STATE, States } from "../search/states.ts";
import { itemCell } from "./actions.ts";
import { Agenda, type Ordering } from "./agenda.ts";
import { burdens, props } from "./hunches.ts";
import type { ScottMachine } from "./machine.ts";
import type { Outlook, Outlooks } from "./outlook.ts";

export interface Manner {
  readonly aim: keyof Outlooks;
  readonly turns: readonly Ordering[];
  /** Whether to try dropping things in every room, and to tell states apart by the lamp's time. */
  readonly isThorough: boolean;
}

/** The state that errands set out from, and what the outlook made of it. */
interface Outset extends Sketch {
  readonly state: number;
  readonly cells: Int32Array;
  readonly areHandsFull: boolean;
}

const NIGHT = scottFlagCell(SCOTT_FLAG.night);
const AT_START = { distance: 0, isHelpful: true, whims: 0 };
const BYTES_OF_MARK = 24;

export class Errands {
  readonly #machine: ScottMachine;
  readonly #outlook: Outlook;
  readonly #meter: Meter;
  readonly #isThorough: boolean;
  readonly #states: States;
  readonly #agenda: Agenda;
  /** The lamp's time when each state was first met. */
  readonly #lights = new Numbers();
  readonly #whims: number[] = [];
  readonly #isExplored: boolean[] = [];
  /** The cells that are not expected to change on a walk. */
  readonly #scenery: readonly number[];
  readonly #burdens: ReadonlySet<number>;
  readonly #props: ReadonlySet<number>;
  #win: number | null = null;

  constructor(machine: ScottMachine, outlooks: Outlooks, manner: Manner, meter: Meter) {
    const ranges = machine.ranges.filter(
      ({ cell }) => manner.isThorough || cell !== SCOTT_CELL.light,
    );
    this.#machine = machine;
    this.#outlook = outlooks[manner.aim];
    this.#meter = meter;
    this.#isThorough = manner.isThorough;
    this.#states = new States({ ranges, starts: machine.starts });
    this.#agenda = new Agenda(machine, manner.turns);
    this.#scenery = ranges
      .map(({ cell }) => cell)
      .filter((cell) => cell >= SCOTT_CELL.flags && cell !== NIGHT);
    this.#burdens = burdens(machine.tables);
    this.#props = props(machine.tables);
  }

  /** The moves of a win from one of these positions, if it finds one. */
  search(starts: readonly Int32Array[], mostStates: number): number[] | null {
    for (const start of starts) this.#agenda.add(this.#meet(start, NO_STATE, 0), start, AT_START);
    while (
      this.#win === null &&
      this.#states.size < mostStates &&
      this.#meter.allows(this.#bytes())
    ) {
      const state = this.#agenda.take((waiting) => !this.#isExplored[waiting]);
      if (state === undefined) break;
      this.#isExplored[state] = true;
      const cells = this.#cellsOf(state);
      const sketch = this.#outlook(cells);
      if (!sketch) continue;
      const wanted = sketch.wanted.filter(({ cell }) => cell !== SCOTT_CELL.room);
      const areHandsFull = areScottHandsFull(this.#machine.tables, cells);
      this.#roam({ ...sketch, wanted, state, cells, areHandsFull });
    }
    return this.#win === null ? null : this.#states.movesTo(this.#win);
  }

  /** Walks to each room by a shortest way, and puts what can be done there on the agenda. */
  #roam(outset: Outset): void {
    const machine = this.#machine;
    const stops = new Map([[outset.cells[SCOTT_CELL.room], outset.state]]);
    for (const [room, state] of stops) {
      if (this.#win !== null || !this.#meter.allows(this.#bytes())) return;
      const cells = this.#cellsOf(state);
      const visit = (move: number, next: Int32Array): void => {
        if (machine.standing(next) === "over") return;
        const to = next[SCOTT_CELL.room];
        const isWalk = to !== room && this.#isSameScene(cells, next);
        if (isWalk && stops.has(to) && !this.#mayRepayDetour(move, cells, next)) return;
        const known = this.#states.size;
        const reached = this.#meet(next, state, move);
        if (isWalk && !stops.has(to) && !this.#isExplored[reached]) {
          stops.set(to, reached);
          this.#isExplored[reached] = true;
        } else if (reached === known) {
          this.#schedule(outset, reached, move, next);
        }
      };
      for (const move of machine.movesAt(cells)) {
        if (this.#isWorthTrying(outset, move, state, cells)) machine.branch(cells, move, visit);
      }
    }
  }

  #schedule(outset: Outset, state: number, move: number, cells: Int32Array): void {
    const isHelpful = this.#isHelpful(outset, cells);
    const items = this.#machine.moves[move]?.items ?? [];
    const isWhim = !isHelpful && items.some((item) => !this.#props.has(item));
    const whims = (this.#whims[state] ?? 0) + Number(isWhim);
    this.#whims[state] = whims;
    this.#agenda.add(state, cells, { distance: outset.steps, isHelpful, whims });
  }

  #isSameScene(cells: Int32Array, next: Int32Array): boolean {
    if (next[SCOTT_CELL.result] !== 0) return false;
    for (const cell of this.#scenery) if (cells[cell] !== next[cell]) return false;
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
  #isWorthTrying(outset: Outset, move: number, state: number, cells: Int32Array): boolean {
    const { tables, moves } = this.#machine;
    const { command, items = [], actions = [] } = moves[move] ?? {};
    if (command?.verb !== SCOTT_VERB.drop || items.length === 0) return true;
    const hasReason = outset.areHandsFull || items.some((item) => this.#burdens.has(item));
    if (hasReason && (this.#isThorough || state === outset.state)) return true;
    if (actions.length > 0 && this.#machine.firesAt(cells, move)) return true;
    const room = cells[SCOTT_CELL.room] ?? 0;
    return items.some((item) => {
      if (this.#props.has(item)) return true;
      if (room === tables.treasureRoom && tables.items[item]?.isTreasure) return true;
      return outset.wanted.some((fact) => fact.cell === itemCell(item) && admits(fact, room));
    });
  }

  #isHelpful({ wanted, relied, areHandsFull }: Outset, next: Int32Array): boolean {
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
    this.#whims.push(this.#whims[parent] ?? 0);
    this.#meter.countState();
    if (this.#machine.standing(cells) === "won") this.#win ??= state;
    return state;
  }

  #cellsOf(state: number): Int32Array {
    const cells = this.#states.cellsOf(state);
    cells[SCOTT_CELL.light] = this.#lights.at(state);
    return cells;
  }

  #bytes(): number {
    const marks = this.#lights.bytes + BYTES_OF_MARK * this.#isExplored.length;
    return this.#states.bytes + this.#agenda.bytes + marks;
  }
}
