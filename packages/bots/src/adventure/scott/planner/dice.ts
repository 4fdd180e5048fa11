// Makes a plan that counts on luck work with real dice. It plays the plan in many ways at once, with
// turns let pass here and there, and keeps the games most like it. Where all stray, it looks for a way back.

import { Heap } from "../../search/heap.ts";
import { roomOf } from "../actions.ts";
import type { PlayedMoves } from "../shorten.ts";
import { type DicePlay, type Game, historyOf, isAlive } from "./dice-play.ts";
import type { Rulebook } from "./rulebook.ts";
import { flukeOf, moveOf, NO_FLUKE, type Step } from "./simulator.ts";
import { mix } from "./summary.ts";

/** A win; or else the game as it stood when the dice left the plan for good, and the steps to come. */
export interface Fit {
  readonly game: Game;
  readonly rest: readonly Step[];
}

interface Rated {
  readonly game: Game;
  /** How many cells that bear on a win are not as the plan has them. */
  readonly differences: number;
  readonly hash: number;
}

const LONGEST_CUT = 3;
/** Games with the same cells differ in their dice to come. Those nearest the plan have most places. */
const GAMES_KEPT = { inAll: 70, nearest: 40, alike: 10 };
const MOST_WAITS = { usually: 2, forLuck: 25 };
const STATES_OF_WAY_BACK = 2000;
/** On the way back to a plan, how many turns it is worth to have one more cell as the plan has it. */
const TURNS_FOR_A_CELL = 3;

export class DiceFitter {
  readonly #play: DicePlay;
  readonly #wait: number;
  readonly #relevant: Int32Array;

  constructor(play: DicePlay, { wait, relevant }: Rulebook) {
    this.#play = play;
    this.#wait = wait;
    this.#relevant = Int32Array.from(relevant);
  }

  /** Follows the plan from any of these games. */
  fit(plan: PlayedMoves, first: Game, others: readonly Game[] = []): Fit {
    let games = [first, ...others];
    let parting: Fit | null = null;
    let fewest = 0;
    for (const [at, step] of plan.moves.entries()) {
      const expected = plan.positions[at + 1] ?? first.cells;
      const [best = first] = games;
      const waysOn = (waits: number): Game[] =>
        games.flatMap((game) => this.#ways(game, moveOf(step), waits));
      const isForLuck = [step, plan.moves[at - 1] ?? 0].some((each) => flukeOf(each) !== NO_FLUKE);
      let nexts = waysOn(isForLuck ? MOST_WAITS.forLuck : MOST_WAITS.usually);
      let kept = this.#likeliest(nexts, expected);
      if (!nexts.some(isWon) && (!kept[0] || kept[0].differences > fewest)) {
        nexts = [...waysOn(MOST_WAITS.forLuck), ...this.#around(best, expected)];
        kept = this.#likeliest(nexts, expected);
      }
      const won = nexts.find(isWon);
      if (won) return { game: this.#shortened(won), rest: [] };
      if (!kept[0]) return parting ?? { game: best, rest: [] };
      fewest = kept[0].differences;
      if (fewest === 0) parting = null;
      else parting ??= { game: kept[0].game, rest: plan.moves.slice(at + 1) };
      games = kept.map(({ game }) => game);
    }
    return parting ?? { game: games[0] ?? first, rest: [] };
  }

  /** Wins by the rest of a plan that the player has left, if it is only a few moves away. */
  rejoin({ moves, positions }: PlayedMoves, start: Game): Game | null {
    const keyOf = (cells: Int32Array): number => mix(this.#hash(cells), roomOf(cells));
    const places = new Map(positions.slice(0, -1).map((cells, at) => [keyOf(cells), at]));
    const joins = [start, ...this.#around(start, null)].flatMap((game) => {
      const at = isAlive(game) ? places.get(keyOf(game.cells)) : undefined;
      return at === undefined ? [] : { game, at };
    });
    const [join] = joins.sort((a, b) => a.game.turns - a.at - (b.game.turns - b.at));
    if (!join) return null;
    const rest = { moves: moves.slice(join.at), positions: positions.slice(join.at) };
    const { game } = this.fit(rest, join.game);
    return game.isWon ? game : null;
  }

  /** The move after each number of waits, as far as the game goes on. A needless one is left out. */
  #ways(game: Game, move: number, mostWaits: number): Game[] {
    const ways = move === this.#wait ? [game] : [];
    let waited = game;
    for (let waits = 0; waits <= mostWaits; waits++) {
      const next = this.#play.after(waited, move);
      ways.push(next ?? waited);
      if (waits === mostWaits) break;
      const later = move === this.#wait ? next : this.#play.after(waited, this.#wait);
      if (!later || !isAlive(later) || (later.drawn === waited.drawn && waits > 0)) break;
      waited = later;
    }
    return ways;
  }

  /** The games a few moves on, by any moves, and furthest in the direction of `expected`. */
  #around(start: Game, expected: Int32Array | null): Game[] {
    const games = [start];
    const seen = new Set<number>();
    const heap = new Heap();
    heap.push(0, 0);
    while (games.length < STATES_OF_WAY_BACK) {
      const game = games[heap.pop() ?? -1];
      if (!game) break;
      for (const move of this.#play.movesAt(game)) {
        const next = this.#play.after(game, move);
        if (!next) continue;
        const key = mix(mix(this.#hash(next.cells), roomOf(next.cells)), next.drawn);
        if (seen.has(key) && !next.isWon) continue;
        seen.add(key);
        const id = games.push(next) - 1;
        const differences = expected ? this.#differences(next.cells, expected) : 0;
        if (isAlive(next)) heap.push(id, next.turns + TURNS_FOR_A_CELL * differences);
      }
    }
    return games.slice(1);
  }

  #likeliest(games: readonly Game[], expected: Int32Array): Rated[] {
    const rated = games
      .filter((game) => isAlive(game) && roomOf(game.cells) === roomOf(expected))
      .map((game) => ({
        game,
        differences: this.#differences(game.cells, expected),
        hash: this.#hash(game.cells),
      }))
      .sort((a, b) => a.differences - b.differences || a.game.turns - b.game.turns);
    const seen = new Set<number>();
    const counts = new Map<number, number>();
    const kept = rated.filter(({ game, hash }) => {
      const key = mix(mix(hash, game.stream.ordinal), game.drawn);
      const count = counts.get(hash) ?? 0;
      const most = hash === rated[0]?.hash ? GAMES_KEPT.nearest : GAMES_KEPT.alike;
      if (seen.has(key) || count >= most) return false;
      seen.add(key);
      counts.set(hash, count + 1);
      return true;
    });
    return kept.slice(0, GAMES_KEPT.inAll);
  }

  #differences(cells: Int32Array, expected: Int32Array): number {
    let count = 0;
    for (const cell of this.#relevant) if (cells[cell] !== expected[cell]) count += 1;
    return count;
  }

  #hash(cells: Int32Array): number {
    let hash = 0;
    for (const cell of this.#relevant) hash = mix(hash + cell, cells[cell] ?? 0);
    return hash;
  }

  /** The dice may have made some moves needless, and not every wait was needed. */
  #shortened(won: Game): Game {
    let best = won;
    for (const game of historyOf(won).reverse()) {
      for (let cut = LONGEST_CUT; cut > 0; cut--)
        best = this.#winBy(game, historyOf(best).slice(game.turns + 1 + cut)) ?? best;
    }
    return best;
  }

  #winBy(start: Game, turns: readonly Game[]): Game | null {
    let game: Game | null = start;
    for (const { move } of turns) {
      game = isAlive(game) ? this.#play.after(game, move) : null;
      if (!game || game.isWon) return game;
    }
    return null;
  }
}

const isWon = (game: Game): boolean => game.isWon;
