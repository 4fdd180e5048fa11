// A game's rules as a relaxed graph. It may allow more than the rules do, but never less: it knows
// nothing of the carrying limit or the dark, and lets an occurrence be put off for ever.

import type { ScottTables } from "@parlor/core/adventure";
import {
  SCOTT_CELL,
  SCOTT_FLAG,
  SCOTT_LAMP,
  SCOTT_PLACE,
  SCOTT_SLOT_COUNT,
  SCOTT_VERB,
  type ScottAction,
  type ScottEffect,
  scottFlagCell,
} from "@parlor/core/adventure/internal";
import { match } from "ts-pattern";
import { NEVER } from "../../search/relaxed-graph.ts";
import { chainOf, movesPlayer, placesOf, roomsOf } from "../actions.ts";
import { type ScottSearchMove, withParts } from "../moves.ts";
import { ANY_VALUE, FactNodes } from "./fact-nodes.ts";

/** What may happen, as far as is known. */
export interface PossibleActions {
  readonly moves: readonly ScottSearchMove[];
  readonly occurrences: readonly number[];
  canFire(action: number): boolean;
  canGet(item: number): boolean;
}

const { carried, nowhere } = SCOTT_PLACE;
const NIGHT = scottFlagCell(SCOTT_FLAG.night);
const LIGHT_OUT = scottFlagCell(SCOTT_FLAG.lightOut);
const ENDLESS = -1;

export class RelaxedRules {
  readonly facts: FactNodes;
  readonly #tables: ScottTables;
  readonly #possible: PossibleActions;
  readonly #rooms: readonly number[];
  readonly #places: readonly number[];
  /** By action and by room, the node that is reached when it fires there. */
  readonly #firings = new Map<number, Map<number, number>>();

  constructor(tables: ScottTables, possible: PossibleActions) {
    this.facts = new FactNodes(tables);
    this.#tables = tables;
    this.#possible = possible;
    this.#rooms = roomsOf(tables);
    this.#places = placesOf(tables);
    for (const room of this.#rooms) {
      for (const move of possible.moves) this.#addMove(move, room);
      for (const part of possible.moves.flatMap(({ parts }) => parts ?? [])) {
        this.#addMove({ ...part, items: [] }, room);
        this.#addMove({ ...part, actions: [] }, room);
      }
      for (const head of possible.occurrences) this.#addFiring(head, room, this.inRoom(room));
    }
    for (const head of [...this.#firings.keys()]) this.#addChain(head);
    const { facts } = this;
    const burns = [
      facts.at(SCOTT_LAMP, nowhere, false),
      facts.is(SCOTT_CELL.light, ENDLESS, false),
    ];
    facts.set(LIGHT_OUT, 1, this.#step(burns));
  }

  inRoom(room: number): number {
    return this.facts.is(SCOTT_CELL.room, room);
  }

  fired(action: number): number {
    return this.facts.named(`fired ${action}`);
  }

  #step(needs: readonly number[]): number {
    const { relaxedGraph } = this.facts;
    return relaxedGraph.step(relaxedGraph.all(needs));
  }

  #conditions(action: number, room: number, hold: boolean): number[] {
    const conditions = this.#tables.actions[action]?.conditions ?? [];
    return conditions.map((condition) => this.facts.condition(condition, room, hold));
  }

  #addMove({ command, exit, actions, items }: ScottSearchMove, room: number): void {
    const { facts } = this;
    const { relaxedGraph } = facts;
    let unanswered = this.inRoom(room);
    const to = exit === null ? 0 : (this.#tables.rooms[room]?.exits[exit] ?? 0);
    if (to !== 0) facts.set(SCOTT_CELL.room, to, this.#step([unanswered]));
    for (const action of actions) {
      if (unanswered === NEVER) return;
      this.#addFiring(action, room, unanswered);
      unanswered = relaxedGraph.all([
        unanswered,
        relaxedGraph.any(this.#conditions(action, room, false)),
      ]);
    }
    for (const item of items) {
      if (command.verb === SCOTT_VERB.drop) {
        facts.putDown(item, room, this.#step([unanswered, facts.at(item, carried)]));
      } else if (this.#possible.canGet(item)) {
        facts.put(item, carried, this.#step([unanswered, facts.foundAt(item, room)]));
      }
    }
  }

  #addFiring(action: number, room: number, cause: number): void {
    if (!this.#possible.canFire(action)) return;
    const step = this.#step([cause, ...this.#conditions(action, room, true)]);
    if (step === NEVER) return;
    const firing = this.facts.named(`fired ${action} in ${room}`);
    this.facts.relaxedGraph.feed(firing, step);
    this.#firings.set(action, (this.#firings.get(action) ?? new Map()).set(room, firing));
  }

  /** By room, the nodes that are reached if the player can be there once something has happened. */
  #anywhereAfter(cause: number): Map<number, number> {
    const { relaxedGraph } = this.facts;
    return new Map(this.#rooms.map((room) => [room, relaxedGraph.all([cause, this.inRoom(room)])]));
  }

  #addChain(head: number): void {
    let where = this.#firings.get(head) ?? new Map<number, number>();
    for (const ordinal of chainOf(this.#tables, head)) {
      const action = this.#tables.actions[ordinal];
      if (!action) continue;
      if (ordinal !== head) for (const [room, node] of where) this.#addFiring(ordinal, room, node);
      this.#addEffects(action, ordinal);
      if (action.effects.some(movesPlayer)) where = this.#anywhereAfter(this.fired(head));
    }
  }

  #addEffects({ effects }: ScottAction, ordinal: number): void {
    const fired = this.fired(ordinal);
    let where = this.#firings.get(ordinal) ?? new Map<number, number>();
    for (const firing of where.values()) this.facts.relaxedGraph.feed(fired, firing);
    for (const effect of effects) {
      this.#addEffect(effect, fired, where);
      if (effect.deed === "goTo" && effect.first >= 0) where = new Map([[effect.first, fired]]);
      else if (movesPlayer(effect)) where = this.#anywhereAfter(fired);
    }
  }

  #addEffect(effect: ScottEffect, fired: number, where: ReadonlyMap<number, number>): void {
    const { facts } = this;
    const { first, second } = effect;
    const set = (cell: number, value: number): void => facts.set(cell, value, fired);
    const follow = (item: number, leader: number): void => {
      for (const place of this.#places) {
        facts.put(item, place, facts.relaxedGraph.all([fired, facts.at(leader, place)]));
      }
    };
    const swapRoom = (slot: number): void => {
      for (const [room, node] of where) facts.set(slot, room, node);
      for (const room of this.#rooms) {
        facts.set(SCOTT_CELL.room, room, facts.relaxedGraph.all([fired, facts.is(slot, room)]));
      }
    };
    match(effect.deed)
      .with("get", "forceGet", () => facts.put(first, carried, fired))
      .with("drop", () => {
        for (const [room, node] of where) facts.put(first, room, node);
      })
      .with("put", () => facts.put(first, second, fired))
      .with("putWith", () => follow(first, second))
      .with("swapItems", () => {
        follow(first, second);
        follow(second, first);
      })
      .with("goTo", () => set(SCOTT_CELL.room, first))
      .with("swapRoom", () => swapRoom(SCOTT_CELL.savedRoom))
      .with("swapRoomSlot", () => {
        if (first >= 0 && first < SCOTT_SLOT_COUNT) swapRoom(SCOTT_CELL.roomSlots + first);
      })
      .with("setFlag", () => set(scottFlagCell(first), 1))
      .with("clearFlag", () => set(scottFlagCell(first), 0))
      .with("setCounter", () => set(SCOTT_CELL.counter, first | 0))
      .with("add", "subtract", "swapCounter", () => set(SCOTT_CELL.counter, ANY_VALUE))
      .with("refillLamp", () => {
        set(SCOTT_CELL.light, this.#tables.lightDuration);
        set(LIGHT_OUT, 0);
        facts.put(SCOTT_LAMP, carried, fired);
      })
      .with("die", () => {
        set(SCOTT_CELL.room, this.#tables.rooms.length - 1);
        set(NIGHT, 0);
      })
      .with("end", "score", "message", "printCounter", "look", "inventory", () => {})
      .with("save", "echo", "newline", "clearScreen", "pause", () => {})
      .exhaustive();
  }
}

/** A relaxed graph grows with the rooms times the rules. Real games come to a tenth of this. */
const LARGEST = 300_000;

export function canBeRelaxed(tables: ScottTables, moves: readonly ScottSearchMove[]): boolean {
  const tried = withParts(moves).reduce(
    (sum, { actions, items }) => sum + actions.length + items.length,
    0,
  );
  return placesOf(tables).length * (moves.length + tried + tables.actions.length) <= LARGEST;
}
