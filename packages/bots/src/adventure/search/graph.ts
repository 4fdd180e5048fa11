import type { Meter } from "./budget.ts";
import { IntList } from "./int-list.ts";
import { isFinal, type Machine, type PlayStatus } from "./machine.ts";
import { NO_STATE, States } from "./states.ts";

const STATUSES: readonly PlayStatus[] = ["playing", "won", "over", "dead"];
/** What the passes over a finished graph need beside it. */
const BYTES_TO_JUDGE = { state: 24, edge: 4 };

/** A machine's states and moves, numbered breadth first, so each state's path is a shortest one. */
export class Graph {
  readonly states: States;
  readonly #machine: Machine;
  readonly #statuses = new IntList();
  readonly #edgeEnds = new IntList();
  readonly #targets = new IntList();
  readonly #moves = new IntList();
  /** States whose moves were too many to follow. */
  readonly #cutShort = new Set<number>();
  #firstWin: number | null = null;

  constructor(machine: Machine) {
    this.#machine = machine;
    this.states = new States(machine);
    for (const start of machine.starts) this.#meet(start, NO_STATE, 0);
  }

  get size(): number {
    return this.states.size;
  }

  get edgeCount(): number {
    return this.#targets.length;
  }

  get isComplete(): boolean {
    return this.#edgeEnds.length === this.size && this.#cutShort.size === 0;
  }

  get firstWin(): number | null {
    return this.#firstWin;
  }

  /** Explores until there is no more, the meter runs out, or `isDone` says so. */
  explore(meter: Meter, isDone?: () => boolean): this {
    const cells = this.states.cellsOf(0);
    let state = this.#edgeEnds.length;
    const visit = (move: number, next: Int32Array): void => {
      const known = this.size;
      this.#targets.push(this.#meet(next, state, move));
      this.#moves.push(move);
      if (this.size > known) meter.countState();
    };
    if (state === 0) meter.countState();
    for (; state < this.size && !isDone?.() && meter.allows(this.#bytes()); state++) {
      const isWhole =
        isFinal(this.status(state)) ||
        this.#machine.expand(this.states.cellsOf(state, cells), visit);
      if (!isWhole) this.#cutShort.add(state);
      this.#edgeEnds.push(this.#targets.length);
    }
    return this;
  }

  status(state: number): PlayStatus {
    return STATUSES[this.#statuses.at(state)] ?? "playing";
  }

  /** Whether the game goes on from it in ways that have not been followed. */
  isOpen(state: number): boolean {
    const isUnexplored = state >= this.#edgeEnds.length || this.#cutShort.has(state);
    return isUnexplored && !isFinal(this.status(state));
  }

  /** A state's edges are numbered from its own first up to the next state's. */
  firstEdge(state: number): number {
    if (state > this.#edgeEnds.length) return this.edgeCount;
    return state === 0 ? 0 : this.#edgeEnds.at(state - 1);
  }

  target(edge: number): number {
    return this.#targets.at(edge);
  }

  move(edge: number): number {
    return this.#moves.at(edge);
  }

  #meet(cells: Int32Array, parent: number, move: number): number {
    const state = this.states.add(cells, parent, move);
    if (state < this.#statuses.length) return state;
    const status = this.#machine.status(cells);
    this.#statuses.push(STATUSES.indexOf(status));
    if (status === "won") this.#firstWin ??= state;
    return state;
  }

  #bytes(): number {
    const held = this.states.bytes + 2 * this.#statuses.bytes + 2 * this.#targets.bytes;
    return held + BYTES_TO_JUDGE.state * this.size + BYTES_TO_JUDGE.edge * this.edgeCount;
  }
}
