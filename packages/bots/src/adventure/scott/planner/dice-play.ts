// Plays by the real rules and real dice, in positions that can be gone back to.

import { type Chance, type Dice, pickUp } from "@parlor/core";
import type { ScottTables } from "@parlor/core/adventure";
import {
  isScottRefusal,
  playScottOpening,
  playScottTurn,
  SCOTT_CELL,
  type ScottPlay,
  startingScottCells,
} from "@parlor/core/adventure/internal";
import { Judge } from "../goal/judge.ts";
import type { ScottMachine } from "../machine.ts";

interface Stream {
  readonly ordinal: number;
  readonly dice: Dice;
  readonly draws: number[];
}

export interface Game {
  readonly cells: Int32Array;
  readonly stream: Stream;
  /** How many draws have been used. */
  readonly drawn: number;
  readonly before: Game | null;
  readonly move: number;
  readonly turns: number;
  readonly isWon: boolean;
}

export const isAlive = ({ cells }: Game): boolean => cells[SCOTT_CELL.result] === 0;

/** From its first position to this one. */
export function historyOf(last: Game): Game[] {
  const games: Game[] = [];
  for (let game: Game | null = last; game; game = game.before) games.push(game);
  return games.reverse();
}

export class DicePlay {
  readonly #machine: ScottMachine;
  readonly #judge: Judge;
  readonly #play: ScottPlay;
  readonly #cells: Int32Array;
  #wasRefused = false;
  #stream: Stream | null = null;
  #drawn = 0;

  /** `tables` must have every occurrence, since those that only print use up dice too. */
  constructor(tables: ScottTables, machine: ScottMachine) {
    this.#machine = machine;
    this.#judge = new Judge(machine.goal);
    this.#cells = Int32Array.from(startingScottCells(tables));
    this.#play = {
      tables,
      cells: this.#cells,
      roll: (percent) => this.#draw() * 100 < percent,
      observer: {
        ...this.#judge.observer,
        noticed: (notice) => {
          this.#wasRefused ||= isScottRefusal(notice);
        },
      },
    };
  }

  /** From a position or, with `null`, from the start. `ordinal` tells one stream from another. */
  begin(start: Int32Array | null, chance: Chance, ordinal: number = 0): Game {
    const stream = { ordinal, dice: pickUp(chance), draws: [] };
    [this.#stream, this.#drawn] = [stream, 0];
    this.#cells.set(start ?? startingScottCells(this.#play.tables));
    if (!start) playScottOpening(this.#play);
    return this.#game(stream, null, 0);
  }

  /** `null` if the move is refused, since no hint may be. */
  after(before: Game, move: number): Game | null {
    [this.#stream, this.#drawn] = [before.stream, before.drawn];
    this.#cells.set(before.cells);
    this.#wasRefused = false;
    playScottTurn(this.#play, this.#machine.commandOf(move));
    const game = this.#game(before.stream, before, move);
    return !game.isWon && this.#wasRefused ? null : game;
  }

  /** Without GET ALL and DROP ALL, which would get round puzzles. */
  movesAt({ cells }: Game): number[] {
    const { candidates, moves } = this.#machine;
    this.#cells.set(cells);
    return candidates.at(this.#play).filter((move) => !moves[move]?.parts);
  }

  #game(stream: Stream, before: Game | null, move: number): Game {
    const cells = this.#cells.slice();
    const turns = before ? before.turns + 1 : 0;
    const isWon = this.#judge.isWin(cells);
    return { cells, stream, drawn: this.#drawn, before, move, turns, isWon };
  }

  #draw(): number {
    const { draws = [], dice } = this.#stream ?? {};
    if (dice && this.#drawn === draws.length) draws.push(dice.draw());
    return draws[this.#drawn++] ?? 0;
  }
}
