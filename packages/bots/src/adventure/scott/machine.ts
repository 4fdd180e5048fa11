import type { ScottTables } from "@parlor/core/adventure";
import {
  isScottActionReady,
  type Luck,
  playScottOpening,
  playScottTurn,
  RESULTS,
  SCOTT_CELL,
  type ScottCommand,
  type ScottPlay,
  scottResult,
  startingScottCells,
} from "@parlor/core/adventure/internal";
import { Branches } from "../search/branches.ts";
import type { CellRange, Machine, PlayStatus } from "../search/machine.ts";
import { actionsAt, chainOf, isIdle, occurrencesOf } from "./actions.ts";
import { CandidateMoves } from "./candidate-moves.ts";
import { isUnstated, type ScottGoal } from "./goal.ts";
import { movesOf, type ScottSearchMove } from "./moves.ts";
import { rangesOf } from "./ranges.ts";

const WON = RESULTS.indexOf("won") + 1;
const LOST = RESULTS.indexOf("lost") + 1;

type ScottVisitor = (move: number, next: Int32Array) => void;

/** A game under its real rules, with every move that can matter. A win of any kind ends it. */
export class ScottMachine implements Machine {
  /** Without the occurrences that only print, or that this luck rules out. */
  readonly tables: ScottTables;
  readonly goal: ScottGoal;
  readonly luck: Luck;
  /** If so, any ending but a death stands as `won`, and a win proves nothing. */
  readonly isGoalUnstated: boolean;
  readonly moves: readonly ScottSearchMove[];
  readonly candidates: CandidateMoves;
  readonly ranges: readonly CellRange[];
  readonly starts: readonly Int32Array[];
  /** `false` if chance forked in too many ways before the first move. */
  readonly hasEveryStart: boolean;
  /** 1 for each action that has fired in any turn played so far. */
  readonly fired: Uint8Array;
  readonly #branches = new Branches();
  readonly #cells: Int32Array;
  readonly #loss: Int32Array;
  readonly #play: ScottPlay;
  #isToldOfWin = false;
  #goesOnAfterWin = false;

  constructor(tables: ScottTables, goal: ScottGoal, luck: Luck) {
    const occurrences = occurrencesOf(tables, luck).filter(
      (head) => !isIdle(tables, head, goal.messages),
    );
    this.tables = { ...tables, actionsByVerb: [occurrences, ...tables.actionsByVerb.slice(1)] };
    this.goal = goal;
    this.luck = luck;
    this.isGoalUnstated = isUnstated(tables, goal);
    this.moves = movesOf(tables);
    this.candidates = new CandidateMoves(tables, this.moves, goal.messages);
    const heads = new Set([...occurrences, ...this.moves.flatMap((move) => move.actions)]);
    const heeded = [...heads].flatMap((head) => chainOf(tables, head));
    this.ranges = rangesOf(tables, actionsAt(tables, heeded));
    this.fired = new Uint8Array(tables.actions.length);
    this.#cells = Int32Array.from(startingScottCells(tables));
    this.#loss = this.#cells.with(SCOTT_CELL.result, LOST);
    this.#play = {
      tables: this.tables,
      cells: this.#cells,
      roll: this.#branches.rollFor(luck),
      observer: {
        fired: (action) => {
          this.fired[action] = 1;
        },
        said: (message) => {
          this.#isToldOfWin ||= goal.messages.includes(message);
        },
      },
    };
    const starts: Int32Array[] = [];
    this.hasEveryStart = this.#branches.each(() => {
      this.#cells.set(startingScottCells(tables));
      playScottOpening(this.#play);
      starts.push(this.#judged().slice());
    });
    this.starts = starts;
  }

  /** Whether any win so far was one after which the real game lets the player go on. */
  get goesOnAfterWin(): boolean {
    return this.#goesOnAfterWin;
  }

  /** The same game from other positions. */
  from(positions: readonly ArrayLike<number>[]): Machine {
    return {
      ranges: this.ranges,
      starts: positions.map((cells) => {
        this.#cells.set(cells);
        return this.#judged().slice();
      }),
      status: (cells) => this.status(cells),
      expand: (cells, visit) => this.expand(cells, visit),
    };
  }

  status(cells: Int32Array): PlayStatus {
    const result = cells[SCOTT_CELL.result];
    if (result !== 0) return result === WON ? "won" : "over";
    return cells[SCOTT_CELL.dead] === 1 ? "dead" : "playing";
  }

  movesAt(cells: Int32Array): number[] {
    this.#cells.set(cells);
    return this.candidates.at(this.#play);
  }

  /** Whether one of the game's own actions would answer the move. */
  firesAt(cells: Int32Array, move: number): boolean {
    this.#cells.set(cells);
    const actions = actionsAt(this.tables, this.moves[move]?.actions ?? []);
    return actions.some((action) => isScottActionReady(this.#play, action));
  }

  expand(cells: Int32Array, visit: ScottVisitor): boolean {
    let isWhole = true;
    for (const move of this.movesAt(cells)) isWhole = this.branch(cells, move, visit) && isWhole;
    return isWhole;
  }

  /** Plays a move in every way that chance can fall. */
  branch(cells: Int32Array, move: number, visit: ScottVisitor): boolean {
    if (this.luck === "random")
      return this.#branches.each(() => visit(move, this.play(cells, move)));
    visit(move, this.play(cells, move));
    return true;
  }

  /** For a fixed luck. The row that it gives is only lent. */
  play(cells: Int32Array, move: number): Int32Array {
    this.#cells.set(cells);
    playScottTurn(this.#play, this.commandOf(move));
    return this.#judged();
  }

  commandOf(move: number): ScottCommand {
    const command = this.moves[move]?.command;
    if (!command) throw new Error(`There is no move ${move}`);
    return command;
  }

  /** All losses are one state, or a game with QUIT would have twice as many. */
  #asLoss(): Int32Array {
    this.#cells.set(this.#loss);
    return this.#cells;
  }

  #judged(): Int32Array {
    const cells = this.#cells;
    const isWin =
      this.#isToldOfWin ||
      this.goal.rooms.includes(cells[SCOTT_CELL.room] ?? 0) ||
      (this.isGoalUnstated && scottResult(cells) === "ended");
    this.#isToldOfWin = false;
    if (!isWin) return this.status(cells) === "over" ? this.#asLoss() : cells;
    this.#goesOnAfterWin ||= cells[SCOTT_CELL.result] === 0;
    cells[SCOTT_CELL.result] = WON;
    return cells;
  }
}
