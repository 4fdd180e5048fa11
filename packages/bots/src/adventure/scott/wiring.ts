// A game's rules as a circuit. It may allow more than the rules do, but never less: it knows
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
import { SHUT } from "../search/circuit.ts";
import { chainOf, movesPlayer, placesOf, roomsOf } from "./actions.ts";
import { ANY_VALUE, Facts } from "./facts.ts";
import type { Move } from "./moves.ts";

/** What may happen, as far as is known. */
export interface Repertoire {
  readonly moves: readonly Move[];
  readonly occurrences: readonly number[];
  canFire(action: number): boolean;
  canGet(item: number): boolean;
}

const { carried, nowhere } = SCOTT_PLACE;
const NIGHT = scottFlagCell(SCOTT_FLAG.night);
const LIGHT_OUT = scottFlagCell(SCOTT_FLAG.lightOut);
const ENDLESS = -1;

export class Wiring {
  readonly facts: Facts;
  readonly #tables: ScottTables;
  readonly #repertoire: Repertoire;
  readonly #rooms: readonly number[];
  readonly #places: readonly number[];
  /** By action and by room, the gate that opens when it fires there. */
  readonly #firings = new Map<number, Map<number, number>>();

  /** With any `fleeting` flags it is only a guess, and proves nothing. */
  constructor(
    tables: ScottTables,
    repertoire: Repertoire,
    fleeting: ReadonlySet<number> = new Set(),
  ) {
    this.facts = new Facts(tables, fleeting);
    this.#tables = tables;
    this.#repertoire = repertoire;
    this.#rooms = roomsOf(tables);
    this.#places = placesOf(tables);
    for (const room of this.#rooms) {
      for (const move of repertoire.moves) this.#wireMove(move, room);
      for (const head of repertoire.occurrences) this.#wireFiring(head, room, this.inRoom(room));
    }
    for (const head of [...this.#firings.keys()]) this.#wireChain(head);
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
    const { circuit } = this.facts;
    return circuit.step(circuit.all(needs));
  }

  #conditions(action: number, room: number, hold: boolean): number[] {
    const conditions = this.#tables.actions[action]?.conditions ?? [];
    return conditions.map((condition) => this.facts.condition(condition, room, hold));
  }

  #wireMove({ command, exit, actions, items }: Move, room: number): void {
    const { facts } = this;
    const { circuit } = facts;
    let unanswered = this.inRoom(room);
    const to = exit === null ? 0 : (this.#tables.rooms[room]?.exits[exit] ?? 0);
    if (to !== 0) facts.set(SCOTT_CELL.room, to, this.#step([unanswered]));
    for (const action of actions) {
      if (unanswered === SHUT) return;
      this.#wireFiring(action, room, unanswered);
      unanswered = circuit.all([unanswered, circuit.any(this.#conditions(action, room, false))]);
    }
    for (const item of items) {
      if (command.verb === SCOTT_VERB.drop) {
        facts.putDown(item, room, this.#step([unanswered, facts.at(item, carried)]));
      } else if (this.#repertoire.canGet(item)) {
        facts.put(item, carried, this.#step([unanswered, facts.foundAt(item, room)]));
      }
    }
  }

  #wireFiring(action: number, room: number, cause: number): void {
    if (!this.#repertoire.canFire(action)) return;
    const step = this.#step([cause, ...this.#conditions(action, room, true)]);
    if (step === SHUT) return;
    const firing = this.facts.named(`fired ${action} in ${room}`);
    this.facts.circuit.feed(firing, step);
    this.#firings.set(action, (this.#firings.get(action) ?? new Map()).set(room, firing));
  }

  /** By room, the gates that open if the player can be there once something has happened. */
  #anywhereAfter(cause: number): Map<number, number> {
    const { circuit } = this.facts;
    return new Map(this.#rooms.map((room) => [room, circuit.all([cause, this.inRoom(room)])]));
  }

  #wireChain(head: number): void {
    let where = this.#firings.get(head) ?? new Map<number, number>();
    for (const ordinal of chainOf(this.#tables, head)) {
      const action = this.#tables.actions[ordinal];
      if (!action) continue;
      if (ordinal !== head) for (const [room, gate] of where) this.#wireFiring(ordinal, room, gate);
      this.#wireEffects(action, ordinal);
      if (action.effects.some(movesPlayer)) where = this.#anywhereAfter(this.fired(head));
    }
  }

  #wireEffects({ effects }: ScottAction, ordinal: number): void {
    const fired = this.fired(ordinal);
    let where = this.#firings.get(ordinal) ?? new Map<number, number>();
    for (const firing of where.values()) this.facts.circuit.feed(fired, firing);
    for (const effect of effects) {
      this.#wireEffect(effect, fired, where);
      if (effect.deed === "goTo" && effect.first >= 0) where = new Map([[effect.first, fired]]);
      else if (movesPlayer(effect)) where = this.#anywhereAfter(fired);
    }
  }

  #wireEffect(effect: ScottEffect, fired: number, where: ReadonlyMap<number, number>): void {
    const { facts } = this;
    const { first, second } = effect;
    const set = (cell: number, value: number): void => facts.set(cell, value, fired);
    const follow = (item: number, leader: number): void => {
      for (const place of this.#places) {
        facts.put(item, place, facts.circuit.all([fired, facts.at(leader, place)]));
      }
    };
    const swapRoom = (slot: number): void => {
      for (const [room, gate] of where) facts.set(slot, room, gate);
      for (const room of this.#rooms) {
        facts.set(SCOTT_CELL.room, room, facts.circuit.all([fired, facts.is(slot, room)]));
      }
    };
    match(effect.deed)
      .with("get", "forceGet", () => facts.put(first, carried, fired))
      .with("drop", () => {
        for (const [room, gate] of where) facts.put(first, room, gate);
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
      .with("setFlag", () => {
        for (const [room, gate] of where) facts.setFlag(first, room, gate);
      })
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

/** A circuit grows with the rooms times the rules. Real games come to a tenth of this. */
const LARGEST = 300_000;

export function canBeWired(tables: ScottTables, moves: readonly Move[]): boolean {
  const tried = moves.reduce((sum, { actions, items }) => sum + actions.length + items.length, 0);
  return placesOf(tables).length * (moves.length + tried + tables.actions.length) <= LARGEST;
}
