// Makes a plan that counts on luck work with real dice, by letting turns pass where that helps.
// It plays by the real rules, many streams of dice at once, and keeps the games most like the plan.

import { type Chance, type Dice, pickUp } from "@parlor/core";
import type { ScottTables } from "@parlor/core/adventure";
import {
  playScottOpening,
  playScottTurn,
  SCOTT_CELL,
  type ScottPlay,
  startingScottCells,
} from "@parlor/core/adventure/internal";
import { roomOf } from "../actions.ts";
import { Judge } from "../goal/judge.ts";
import type { Rulebook } from "./rulebook.ts";
import { flukeOf, moveOf, NO_FLUKE, type Step } from "./simulator.ts";

/** A plan, and the position that it expects before each step and after the last. */
export interface Plan {
  readonly moves: readonly Step[];
  readonly positions: readonly Int32Array[];
}

interface Stream {
  readonly ordinal: number;
  readonly dice: Dice;
  readonly draws: number[];
}

interface Game {
  readonly cells: Int32Array;
  readonly stream: Stream;
  /** How many draws have been used. */
  readonly drawn: number;
  readonly before: Game | null;
  readonly move: number;
  readonly turns: number;
  readonly isWon: boolean;
}

const LONGEST_CUT = 3;
const GAMES_KEPT = 40;
const MOST_WAITS = { usually: 2, forLuck: 25 };
/** How many turns it is worth to have one more cell as the plan has it. */
const TURNS_FOR_A_CELL = 8;

export class DiceFitter {
  readonly #book: Rulebook;
  readonly #judge: Judge;
  readonly #play: ScottPlay;
  readonly #cells: Int32Array;
  #stream: Stream | null = null;
  #drawn = 0;

  /** `tables` must have every occurrence, since those that only print use up dice too. */
  constructor(tables: ScottTables, book: Rulebook) {
    this.#book = book;
    this.#judge = new Judge(book.goal);
    this.#cells = Int32Array.from(startingScottCells(tables));
    const roll = (percent: number): boolean => this.#draw() * 100 < percent;
    this.#play = { tables, cells: this.#cells, roll, observer: this.#judge.observer };
  }

  /** Moves that win with one of these dice, from a position or, with `null`, from the start. */
  fit(
    plan: Plan,
    start: Int32Array | null,
    dice: readonly Chance[],
  ): { moves: number[]; ordinal: number } | null {
    let games = dice.map((chance, ordinal) =>
      this.#begin({ ordinal, dice: pickUp(chance), draws: [] }, start),
    );
    for (const [at, step] of plan.moves.entries()) {
      const expected = plan.positions[at + 1] ?? this.#cells;
      const isForLuck = [step, plan.moves[at - 1] ?? 0].some((each) => flukeOf(each) !== NO_FLUKE);
      const nexts = games.flatMap((game) => this.#ways(game, moveOf(step), isForLuck));
      const won = nexts.find(({ isWon }) => isWon);
      if (won) return { moves: this.#shortened(won), ordinal: won.stream.ordinal };
      games = this.#likeliest(nexts, expected);
    }
    return null;
  }

  /** The move after each number of waits, as far as the game goes on. */
  #ways(game: Game, move: number, isForLuck: boolean): Game[] {
    const { wait } = this.#book;
    const ways = move === wait ? [game] : [];
    let waited = game;
    for (let waits = 0; waits <= (isForLuck ? MOST_WAITS.forLuck : MOST_WAITS.usually); waits++) {
      const next = this.#after(waited, move);
      ways.push(next);
      const later = move === wait ? next : this.#after(waited, wait);
      if (!isAlive(later) || (later.drawn === waited.drawn && waits > 0)) break;
      waited = later;
    }
    return ways;
  }

  #likeliest(games: readonly Game[], expected: Int32Array): Game[] {
    const best = new Map<string, { game: Game; cost: number }>();
    for (const game of games) {
      if (!isAlive(game) || roomOf(game.cells) !== roomOf(expected)) continue;
      let differences = 0;
      for (const cell of this.#book.relevant) {
        if (game.cells[cell] !== expected[cell]) differences += 1;
      }
      const key = `${game.stream.ordinal} ${game.drawn} ${differences}`;
      const cost = TURNS_FOR_A_CELL * differences + game.turns;
      if (cost < (best.get(key)?.cost ?? Number.POSITIVE_INFINITY)) best.set(key, { game, cost });
    }
    const ranked = [...best.values()].sort((a, b) => a.cost - b.cost);
    return ranked.slice(0, GAMES_KEPT).map(({ game }) => game);
  }

  /** The dice may have made some moves needless, and not every wait was needed. */
  #shortened(won: Game): number[] {
    const games: Game[] = [];
    for (let game: Game | null = won; game; game = game.before) games.unshift(game);
    let moves = games.slice(1).map(({ move }) => move);
    for (const [at, game] of [...games.entries()].reverse()) {
      for (let cut = LONGEST_CUT; cut > 0; cut--) {
        const rest = this.#winningPart(game, moves.slice(at + cut));
        if (rest) moves = [...moves.slice(0, at), ...rest];
      }
    }
    return moves;
  }

  #winningPart(start: Game, moves: readonly number[]): number[] | null {
    let game = start;
    for (const [at, move] of moves.entries()) {
      if (!isAlive(game)) break;
      game = this.#after(game, move);
      if (game.isWon) return moves.slice(0, at + 1);
    }
    return null;
  }

  #begin(stream: Stream, start: Int32Array | null): Game {
    [this.#stream, this.#drawn] = [stream, 0];
    this.#cells.set(start ?? startingScottCells(this.#play.tables));
    if (!start) playScottOpening(this.#play);
    return this.#game(stream, null, 0);
  }

  #after(before: Game, move: number): Game {
    [this.#stream, this.#drawn] = [before.stream, before.drawn];
    this.#cells.set(before.cells);
    const command = this.#book.moves[move]?.command;
    if (command) playScottTurn(this.#play, command);
    return this.#game(before.stream, before, move);
  }

  #game(stream: Stream, before: Game | null, move: number): Game {
    const cells = this.#cells.slice();
    const turns = before ? before.turns + 1 : 0;
    return {
      cells,
      stream,
      drawn: this.#drawn,
      before,
      move,
      turns,
      isWon: this.#judge.isWin(cells),
    };
  }

  #draw(): number {
    const { draws = [], dice } = this.#stream ?? {};
    if (dice && this.#drawn === draws.length) draws.push(dice.draw());
    return draws[this.#drawn++] ?? 0;
  }
}

const isAlive = ({ cells }: Game): boolean => cells[SCOTT_CELL.result] === 0;
