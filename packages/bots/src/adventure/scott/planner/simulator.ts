// Plays turns from the compiled rules, and tells a watcher which rules hung on what was carried.
// Nothing rests on its agreeing with the real rules, which replay every plan.

import {
  applyScottEffect,
  areScottHandsFull,
  SCOTT_CELL,
  SCOTT_FLAG,
  SCOTT_LAMP,
  SCOTT_PLACE,
  SCOTT_VERB,
  type ScottPlay,
  scottFlagCell,
} from "@parlor/core/adventure/internal";
import { CERTAIN, itemCell, roomOf } from "../actions.ts";
import { LOST, WON } from "../goal/judge.ts";
import type { Rule } from "./rule.ts";
import { passesAll } from "./rule.ts";
import type { Portable, Rulebook } from "./rulebook.ts";

/** How a planner takes chance to fall. */
export interface Odds {
  /** An occurrence with at least this chance happens whenever it can, and any other never. */
  readonly likely: number;
  /** Whether a step may count on one occurrence's going the other way. */
  readonly allowsFlukes: boolean;
  /** Whether to play on after a death, where the game lets the player. */
  readonly allowsDeath?: boolean;
  /** Whether any chance of death is taken to be certain, and a thing is carried with its safeguard. */
  readonly isWary?: boolean;
}

export const isLikely = ({ chance, isFatal }: Rule, { likely, isWary }: Odds): boolean =>
  chance >= likely || (isFatal && isWary === true);

/** A move, with the occurrence that goes against the odds in its turn, packed in one number. */
export type Step = number;

export const NO_FLUKE = -1;
export const stepOf = (move: number, fluke: number): Step => move | ((fluke + 1) << 16);
export const moveOf = (step: Step): number => step & 0xffff;
export const flukeOf = (step: Step): number => (step >> 16) - 1;

/** Told of a rule whose fixed tests pass, before it fires or is passed over. */
type Watcher = (rule: Rule, isReady: boolean, isDue: boolean) => void;

/** What answered a move, if none of the game's actions did. */
export const ANSWER = { nothing: -1, interpreter: -2 } as const;

const LAMP = itemCell(SCOTT_LAMP);
const LIGHT_OUT = scottFlagCell(SCOTT_FLAG.lightOut);
const { carried, nowhere } = SCOTT_PLACE;

export const isWon = (cells: Int32Array): boolean => cells[SCOTT_CELL.result] === WON;

/** A death counts as a loss unless the odds allow it. */
export const isLost = (cells: Int32Array): boolean =>
  !isWon(cells) && (cells[SCOTT_CELL.result] !== 0 || cells[SCOTT_CELL.dead] === 1);

export class Simulator {
  readonly book: Rulebook;
  readonly odds: Odds;
  /** The position that it plays on. */
  readonly cells: Int32Array;
  watcher: Watcher | null = null;
  /** Whether full hands kept the latest turn from picking something up. */
  wasRefused = false;
  readonly #play: ScottPlay;
  readonly #occurrences: readonly Rule[];

  constructor(book: Rulebook, odds: Odds, carryLimit: number) {
    this.book = book;
    this.odds = odds;
    this.cells = new Int32Array(itemCell(book.tables.items.length));
    this.#play = { tables: { ...book.tables, carryLimit }, cells: this.cells, roll: () => false };
    this.#occurrences = book.occurrences.filter(
      (rule) => odds.allowsFlukes || isLikely(rule, odds),
    );
  }

  get isLost(): boolean {
    return isLost(this.cells);
  }

  /** Gives the ordinal of the action that answered, or an `ANSWER`. */
  play(step: Step): number {
    const answer = this.perform(moveOf(step));
    this.passTime(flukeOf(step));
    return answer;
  }

  /** The player's half of a turn. */
  perform(move: number): number {
    const { cells, book } = this;
    this.wasRefused = false;
    const { command, exit = null, items = [] } = book.moves[move] ?? {};
    if (exit !== null) {
      const to = book.tables.rooms[roomOf(cells)]?.exits[exit] ?? 0;
      // In the dark, walking into a wall is fatal, and no plan needs to do it in the light.
      if (to === 0) cells[SCOTT_CELL.result] = LOST;
      else cells[SCOTT_CELL.room] = to;
      return ANSWER.interpreter;
    }
    for (const rule of book.answers[move] ?? []) {
      if (this.#tries(rule, true)) return rule.isIdle ? ANSWER.nothing : rule.ordinal;
    }
    const isGet = command?.verb === SCOTT_VERB.get;
    for (const item of items) {
      if (cells[itemCell(item)] !== (isGet ? roomOf(cells) : carried)) continue;
      this.wasRefused = isGet && areScottHandsFull(this.#play.tables, cells);
      if (this.wasRefused) break;
      cells[itemCell(item)] = isGet ? carried : roomOf(cells);
      return ANSWER.interpreter;
    }
    return ANSWER.nothing;
  }

  passTime(fluke: number): void {
    const { cells } = this;
    if (cells[SCOTT_CELL.result] !== 0) return;
    const light = cells[SCOTT_CELL.light] ?? 0;
    if (light !== -1 && (cells[LAMP] ?? nowhere) !== nowhere) {
      cells[SCOTT_CELL.light] = light - 1;
      if (light <= 1) cells[LIGHT_OUT] = 1;
    }
    for (const rule of this.#occurrences) {
      this.#tries(rule, isLikely(rule, this.odds) !== (rule.ordinal === fluke));
    }
    if (this.odds.allowsDeath) cells[SCOTT_CELL.dead] = 0;
    const { rooms } = this.book.goal;
    if (rooms.length > 0 && rooms.includes(roomOf(cells))) cells[SCOTT_CELL.result] = WON;
  }

  /** Whether the item, lying here, would be got by its move. It uses up the position. */
  canGet({ cell, get }: Portable): boolean {
    const { cells } = this;
    const room = roomOf(cells);
    // Another item with the same word may be got first.
    for (let tries = this.book.moves[get]?.items.length || 1; tries > 0; tries--) {
      if (this.perform(get) === ANSWER.nothing || this.isLost) return false;
      if (cells[cell] === carried) return roomOf(cells) === room;
    }
    return false;
  }

  #tries(rule: Rule, isDue: boolean): boolean {
    const { cells } = this;
    if (!passesAll(rule.fixed, cells)) return false;
    const isReady = passesAll(rule.loose, cells);
    if (rule.loose.length > 0 || rule.chance < CERTAIN) this.watcher?.(rule, isReady, isDue);
    if (!isReady || !isDue) return false;
    if (rule.wins && cells[SCOTT_CELL.result] === 0) cells[SCOTT_CELL.result] = WON;
    for (const effect of rule.effects) {
      if (cells[SCOTT_CELL.result] !== 0) return true;
      if (effect.deed === "get") this.wasRefused ||= areScottHandsFull(this.#play.tables, cells);
      applyScottEffect(this.#play, effect);
    }
    for (const sequel of rule.sequels) this.#tries(sequel, true);
    return true;
  }
}
