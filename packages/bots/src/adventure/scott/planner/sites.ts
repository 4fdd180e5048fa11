// The few places where each item can turn up, and so the few rooms where each rule can fire.

import {
  SCOTT_CELL,
  SCOTT_LAMP,
  SCOTT_PLACE,
  type ScottEffect,
} from "@parlor/core/adventure/internal";
import { itemCell, movesPlayer } from "../actions.ts";
import type { Rule } from "./rule.ts";
import type { Rulebook } from "./rulebook.ts";

/** Stands for a room that could be any. */
export const ANYWHERE = 9999;

const { carried, nowhere } = SCOTT_PLACE;

export class Sites {
  readonly #places: Set<number>[];

  constructor(book: Rulebook) {
    const { tables, portables } = book;
    this.#places = tables.items.map(({ start }, item) => {
      const portable = portables.get(itemCell(item));
      const stored = portable?.isTreasure ? [tables.treasureRoom] : [];
      return new Set([start, ...(portable ? [carried, ANYWHERE] : []), ...stored]);
    });
    const heads = [...new Set([...book.occurrences, ...book.answers.flat()])];
    const count = (): number => this.#places.reduce((sum, { size }) => sum + size, 0);
    for (let before = -1; before < count(); ) {
      before = count();
      for (const head of heads) for (const site of this.of(head)) this.#follow(head, site);
    }
  }

  /** Where it may be, but for being dropped by the player. */
  placesOf(cell: number): ReadonlySet<number> {
    return this.#places[cell - SCOTT_CELL.items] ?? new Set([nowhere]);
  }

  /** The rooms where a rule's tests can pass, for a player known to be in one or `ANYWHERE`. */
  of({ fixed }: Rule, known: number = ANYWHERE): number[] {
    let sites = [known];
    for (const { kind, cell, min, isSo } of fixed) {
      if (!isSo || kind === "carried" || (kind === "range" && cell !== SCOTT_CELL.room)) continue;
      const places = kind === "range" ? new Set([min]) : this.placesOf(cell);
      if (places.has(ANYWHERE) || (kind === "present" && places.has(carried))) continue;
      const rooms = [...places].filter((place) => place > nowhere || kind === "range");
      sites = sites[0] === ANYWHERE ? rooms : sites.filter((site) => places.has(site));
    }
    return sites;
  }

  #follow(head: Rule, site: number): void {
    let here = this.#apply(head, site);
    for (const sequel of head.sequels) {
      for (const each of this.of(sequel, here)) this.#apply(sequel, each);
      if (sequel.effects.some(movesPlayer)) here = ANYWHERE;
    }
  }

  #apply({ effects }: Rule, site: number): number {
    let here = site;
    const copy = (item: number, leader: number): void => {
      for (const place of this.#places[leader] ?? []) this.#places[item]?.add(place);
    };
    for (const effect of effects) {
      const { deed, first, second } = effect;
      const place = placeGiven(effect, here);
      if (place !== null) this.#places[deed === "refillLamp" ? SCOTT_LAMP : first]?.add(place);
      if (deed === "putWith" || deed === "swapItems") copy(first, second);
      if (deed === "swapItems") copy(second, first);
      here = siteAfter(effect, here);
    }
    return here;
  }
}

/** Where an effect puts its item, if it says. */
export function placeGiven({ deed, second }: ScottEffect, site: number): number | null {
  if (deed === "get" || deed === "forceGet" || deed === "refillLamp") return carried;
  if (deed === "drop") return site;
  return deed === "put" ? second : null;
}

export function siteAfter(effect: ScottEffect, site: number): number {
  if (effect.deed === "goTo") return effect.first;
  return movesPlayer(effect) ? ANYWHERE : site;
}
