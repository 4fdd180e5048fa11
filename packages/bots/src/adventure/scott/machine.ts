import type { ScottTables } from "@parlor/core/adventure";
import {
  type Luck,
  playScottOpening,
  playScottTurn,
  SCOTT_CELL,
  type ScottCommand,
  type ScottPlay,
  startingScottCells,
} from "@parlor/core/adventure/internal";
import { Branches } from "../search/branches.ts";
import type { CellRange, Machine, PlayStatus } from "../search/machine.ts";
import { actionsAt, chainOf, isIdle, occurrencesOf, roomOf } from "./actions.ts";
import { CandidateMoves } from "./candidate-moves.ts";
import { allMovesOf } from "./get-all.ts";
import type { ScottGoal } from "./goal/goal.ts";
import { Judge, LOST, WON } from "./goal/judge.ts";
import { movesOf, type ScottSearchMove, withParts } from "./moves.ts";
import { rangesOf } from "./ranges.ts";

type ScottVisitor = (move: number, next: Int32Array) => void;

/** A game under its real rules, with every move that can matter. A win of any kind ends it. */
export class ScottMachine implements Machine {
  /** Without the occurrences that only print, or that this luck rules out. */
  readonly tables: ScottTables;
  readonly goal: ScottGoal;
  readonly luck: Luck;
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
  readonly #judge: Judge;
  #goesOnAfterWin = false;

  constructor(tables: ScottTables, goal: ScottGoal, luck: Luck) {
    const occurrences = occurrencesOf(tables, luck).filter(
      (head) => !isIdle(tables, head, goal.messages),
    );
    this.tables = { ...tables, actionsByVerb: [occurrences, ...tables.actionsByVerb.slice(1)] };
    this.goal = goal;
    this.luck = luck;
    this.moves = [...movesOf(tables), ...allMovesOf(tables, goal)];
    this.candidates = new CandidateMoves(tables, this.moves, goal.messages);
    const heads = new Set([
      ...occurrences,
      ...withParts(this.moves).flatMap((move) => move.actions),
    ]);
    const heeded = [...heads].flatMap((head) => chainOf(tables, head));
    this.ranges = rangesOf(tables, actionsAt(tables, heeded), this.moves);
    this.fired = new Uint8Array(tables.actions.length);
    this.#judge = new Judge(goal, this.fired);
    this.#cells = Int32Array.from(startingScottCells(tables));
    this.#loss = this.#cells.with(SCOTT_CELL.result, LOST);
    this.#play = {
      tables: this.tables,
      cells: this.#cells,
      roll: this.#branches.rollFor(luck),
      observer: this.#judge.observer,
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
  from(
    positions: readonly ArrayLike<number>[],
    { withAll }: { withAll: boolean } = { withAll: true },
  ): Machine {
    return {
      ranges: this.ranges,
      starts: positions.map((cells) => {
        this.#cells.set(cells);
        return this.#judged().slice();
      }),
      status: (cells) => this.status(cells),
      expand: (cells, visit) => this.expand(cells, visit, withAll),
    };
  }

  status(cells: Int32Array): PlayStatus {
    const result = cells[SCOTT_CELL.result];
    if (result !== 0) return result === WON ? "won" : "over";
    return cells[SCOTT_CELL.dead] === 1 ? "dead" : "playing";
  }

  expand(cells: Int32Array, visit: ScottVisitor, withAll: boolean = true): boolean {
    let isWhole = true;
    this.#cells.set(cells);
    for (const move of this.candidates.at(this.#play)) {
      if (withAll || !this.moves[move]?.parts)
        isWhole = this.#branch(cells, move, visit) && isWhole;
    }
    return isWhole;
  }

  /** By room, a shortest way there that changes room at every move. For a fixed luck. */
  waysFrom(start: Int32Array): Map<number, readonly number[]> {
    const ways = new Map<number, readonly number[]>([[roomOf(start), []]]);
    const stops = [start];
    for (const cells of stops) {
      const way = ways.get(roomOf(cells)) ?? [];
      this.expand(cells, (move, next) => {
        if (ways.has(roomOf(next)) || this.status(next) !== "playing") return;
        ways.set(roomOf(next), [...way, move]);
        stops.push(next.slice());
      });
    }
    return ways;
  }

  /** Plays a move in every way that chance can fall. */
  #branch(cells: Int32Array, move: number, visit: ScottVisitor): boolean {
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
    if (!this.#judge.isWin(cells)) return this.status(cells) === "over" ? this.#asLoss() : cells;
    this.#goesOnAfterWin ||= cells[SCOTT_CELL.result] === 0;
    cells[SCOTT_CELL.result] = WON;
    return cells;
  }
}
