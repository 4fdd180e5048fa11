import type { ScottTables } from "@parlor/core/adventure";
import {
  isScottActionReady,
  SCOTT_CELL,
  SCOTT_NO_NOUN,
  SCOTT_PLACE,
  SCOTT_VERB,
  type ScottAction,
  type ScottPlay,
} from "@parlor/core/adventure/internal";
import { isIdle, itemCell, movableItems } from "./actions.ts";
import { keyOf, type ScottSearchMove } from "./moves.ts";

/** A move as it stands in one room, without the actions that cannot fire there. */
interface RoomMove {
  readonly move: number;
  readonly isExit: boolean;
  readonly isGet: boolean;
  readonly isAll: boolean;
  readonly actions: readonly number[];
  readonly items: readonly number[];
}

const WAYS_TO_WAIT = ["wait", "look", "inventory"];

/** The moves worth trying in a position: those that may change something, and one that waits. */
export class CandidateMoves {
  /** The move that only lets a turn pass, or -1 in a game without one, where all are tried. */
  readonly wait: number;
  /** 1 for each action that only prints, once it would have fired. */
  readonly idleFired: Uint8Array;
  /** 1 for each item that its auto word has been in a position to get. */
  readonly reached: Uint8Array;
  readonly #tables: ScottTables;
  readonly #moves: readonly ScottSearchMove[];
  readonly #isIdle: readonly boolean[];
  readonly #movable: ReadonlySet<number>;
  readonly #byRoom = new Map<number, RoomMove[]>();

  constructor(tables: ScottTables, moves: readonly ScottSearchMove[], winning: readonly number[]) {
    this.#tables = tables;
    this.#moves = moves;
    this.#isIdle = tables.actions.map((_, at) => isIdle(tables, at, winning));
    this.#movable = movableItems(tables);
    this.idleFired = new Uint8Array(tables.actions.length);
    this.reached = new Uint8Array(tables.items.length);
    this.wait = this.#findWait();
  }

  at(play: ScottPlay): number[] {
    const room = play.cells[SCOTT_CELL.room] ?? 0;
    const offered: number[] = [];
    for (const entry of this.#entriesIn(room)) {
      if (this.#mayMatter(play, entry, room) && entry.move !== this.wait) offered.push(entry.move);
    }
    if (this.wait === -1) return [...this.#moves.keys()];
    offered.push(this.wait);
    return offered;
  }

  #mayMatter(play: ScottPlay, entry: RoomMove, room: number): boolean {
    for (const ordinal of entry.actions) {
      const action = this.#tables.actions[ordinal];
      if (!action || !isScottActionReady(play, action)) continue;
      if (!this.#isIdle[ordinal]) return true;
      this.idleFired[ordinal] = 1;
      return false;
    }
    const source = entry.isGet ? room : SCOTT_PLACE.carried;
    let hasItem = false;
    for (const item of entry.items) {
      if (play.cells[itemCell(item)] !== source) continue;
      if (entry.isGet) this.reached[item] = 1;
      hasItem = true;
      if (!entry.isAll) break;
    }
    return hasItem || entry.isExit;
  }

  #entriesIn(room: number): RoomMove[] {
    const known = this.#byRoom.get(room);
    if (known) return known;
    const { rooms, actions } = this.#tables;
    const entries = this.#moves
      .map((each, move) => ({
        move,
        isExit: each.exit !== null && (rooms[room]?.exits[each.exit] ?? 0) !== 0,
        isGet: each.command.verb === SCOTT_VERB.get,
        actions: each.actions.filter((at) => this.#canFireIn(room, actions[at])),
        isAll: each.parts !== undefined,
        items: each.parts?.flatMap(({ items }) => items) ?? each.items,
      }))
      .filter((entry) => entry.isExit || entry.actions.length + entry.items.length > 0);
    this.#byRoom.set(room, entries);
    return entries;
  }

  #canFireIn(room: number, action: ScottAction | undefined): boolean {
    return (action?.conditions ?? []).every(({ test, argument }) => {
      if (test === "inRoom") return argument === room;
      if (test !== "here" || this.#movable.has(argument)) return true;
      return (this.#tables.items[argument]?.start ?? SCOTT_PLACE.nowhere) === room;
    });
  }

  /** For choice, one that reads as waiting. */
  #findWait(): number {
    const tables = this.#tables;
    const keys = WAYS_TO_WAIT.map((word) => keyOf(tables, word));
    const isQuiet = ({ command, actions, parts }: ScottSearchMove): boolean =>
      !parts && command.noun === SCOTT_NO_NOUN && actions.every((at) => this.#isIdle[at]);
    const isNamed = (move: ScottSearchMove, key: string): boolean =>
      tables.verbs.words[move.command.verb]?.key === key && move.actions.length > 0;
    const named = keys.map((key) =>
      this.#moves.findIndex((move) => isQuiet(move) && isNamed(move, key)),
    );
    return named.find((move) => move !== -1) ?? this.#moves.findIndex(isQuiet);
  }
}
