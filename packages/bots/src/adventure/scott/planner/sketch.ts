// A game as a small relaxed graph, quick enough to be asked about every deed. Walking, getting and
// dropping are free in it. It only guesses, so no proof rests on it.

import {
  SCOTT_CELL,
  SCOTT_FLAG,
  SCOTT_LAMP,
  SCOTT_PLACE,
  SCOTT_SLOT_COUNT,
  type ScottEffect,
  scottFlagCell,
} from "@parlor/core/adventure/internal";
import { ALWAYS, NEVER, type RelaxedGraph } from "../../search/relaxed-graph.ts";
import { CERTAIN, itemCell, movesPlayer } from "../actions.ts";
import { ANY_VALUE, FactNodes } from "../relaxed/fact-nodes.ts";
import { counterAfter } from "./counters.ts";
import type { Rule, Test } from "./rule.ts";
import type { Portable, Rulebook } from "./rulebook.ts";
import { ANYWHERE, placeGiven, type Sites, siteAfter } from "./sites.ts";

const { carried } = SCOTT_PLACE;
const UNCLEAR = -1;

/** With each test of the counter turned to the one that is swapped in. */
const testsOf = ({ fixed, loose, counter }: Rule): Test[] =>
  [...fixed, ...loose].map((test) =>
    test.cell === SCOTT_CELL.counter ? { ...test, cell: counter ?? UNCLEAR } : test,
  );

/** Whether a rule only does what an exit does, or picks up a thing that is lying there. */
function isChore({ effects, loose, sequels, wins }: Rule): boolean {
  return (
    !wins &&
    sequels.length === 0 &&
    effects.every(({ deed, first }) => {
      if (deed === "setFlag" || deed === "clearFlag") return first === SCOTT_FLAG.night;
      const isLying = loose.some(({ cell, isSo }) => isSo && cell === itemCell(first));
      return deed === "goTo" || (isLying && (deed === "get" || deed === "forceGet"));
    })
  );
}

export class Sketch {
  readonly graph: RelaxedGraph;
  readonly win: number;
  /** Being in each room, and having each portable thing. */
  readonly finds: readonly { cell: number; value: number; node: number }[];
  readonly #book: Rulebook;
  readonly #sites: Sites;
  readonly #facts: FactNodes;
  readonly #made = new Map<string, number>();

  constructor(book: Rulebook, sites: Sites) {
    const { tables, portables, goal } = book;
    const facts = new FactNodes(tables);
    this.#book = book;
    this.#sites = sites;
    this.#facts = facts;
    this.graph = facts.relaxedGraph;
    this.win = facts.named("win");
    for (const [room, { exits }] of tables.rooms.entries()) {
      for (const to of exits) if (to !== 0) this.#enter(to, this.#in(room));
    }
    for (const rules of book.answers) {
      for (const [at, rule] of rules.entries()) this.#addRule(rule, rules.slice(0, at));
    }
    for (const rule of book.occurrences) this.#addRule(rule, []);
    for (const portable of portables.values()) this.#addGetting(portable);
    facts.set(
      scottFlagCell(SCOTT_FLAG.lightOut),
      1,
      this.graph.step(this.#near(itemCell(SCOTT_LAMP))),
    );
    for (const room of goal.rooms) this.graph.feed(this.win, this.#in(room));
    this.finds = [
      ...[...tables.rooms.keys()].slice(1, -1).map((value) => ({ cell: SCOTT_CELL.room, value })),
      ...[...portables.keys()]
        .filter((cell) => book.relevant.has(cell))
        .map((cell) => ({ cell, value: carried })),
    ].map(({ cell, value }) => ({ cell, value, node: facts.is(cell, value) }));
    facts.connect();
  }

  #once(name: string, make: () => number): number {
    const node = this.#made.get(name) ?? make();
    this.#made.set(name, node);
    return node;
  }

  #in(site: number): number {
    return site === ANYWHERE ? ALWAYS : this.#facts.is(SCOTT_CELL.room, site);
  }

  #at(cell: number, place: number): number {
    return this.#sites.placesOf(cell).has(place) ? this.#facts.is(cell, place) : NEVER;
  }

  #near(cell: number): number {
    return this.#once(`near ${cell}`, () =>
      this.graph.any(
        [...this.#sites.placesOf(cell)].map((place) => {
          if (place === SCOTT_PLACE.nowhere) return NEVER;
          return this.graph.all([
            this.#at(cell, place),
            place === carried ? ALWAYS : this.#in(place),
          ]);
        }),
      ),
    );
  }

  /** A room is entered only with a way to survive whatever kills there. */
  #enter(room: number, cause: number): void {
    const safety = this.#once(`safe ${room}`, () => {
      const traps = this.#book.occurrences.filter(
        (rule) => rule.chance >= CERTAIN && rule.isFatal && this.#sites.of(rule).includes(room),
      );
      return this.#unanswered(traps, room);
    });
    this.#facts.set(SCOTT_CELL.room, room, this.graph.all([cause, safety]));
  }

  /** That a test passes, or that it fails, for a player at this site. */
  #test({ kind, cell, min, max, isSo }: Test, site: number, passes: boolean): number {
    const isTrue = isSo === passes;
    const isPortable = this.#book.portables.has(cell);
    const { graph } = this;
    if (kind === "laden" || cell === UNCLEAR) return ALWAYS;
    const isCounter = cell >= SCOTT_CELL.counter && cell < SCOTT_CELL.flags;
    if (isCounter && !this.#book.counters.some((counter) => counter.cell === cell)) return ALWAYS;
    if (cell === SCOTT_CELL.room) {
      if (site === ANYWHERE) return isTrue ? this.#in(min) : ALWAYS;
      return (site === min) === isTrue ? ALWAYS : NEVER;
    }
    if (kind === "range") {
      return isPortable && min !== SCOTT_PLACE.nowhere
        ? ALWAYS
        : this.#facts.within({ cell, min, max, isWithin: isTrue });
    }
    if (!isTrue) {
      const isAway =
        kind === "carried" || site === ANYWHERE ? ALWAYS : this.#facts.is(cell, site, false);
      const isFree = kind === "here" || isPortable ? ALWAYS : this.#facts.is(cell, carried, false);
      return graph.all([isAway, isFree]);
    }
    if (kind === "carried") return this.#at(cell, carried);
    if (site === ANYWHERE) return this.#near(cell);
    const brought = kind === "present" || isPortable ? this.#at(cell, carried) : NEVER;
    return graph.any([brought, this.#at(cell, site), this.#at(cell, ANYWHERE)]);
  }

  #unanswered(rules: readonly Rule[], site: number): number {
    const failures = rules.map((rule) =>
      this.graph.any(testsOf(rule).map((test) => this.#test(test, site, false))),
    );
    return this.graph.all(failures);
  }

  #addGetting({ cell, get }: Portable): void {
    const { moves, answers } = this.#book;
    if (!moves[get]?.items.includes(cell - SCOTT_CELL.items)) return;
    for (const place of this.#sites.placesOf(cell)) {
      if (place <= SCOTT_PLACE.nowhere) continue;
      // The item is there, so that is no way for an action in the way to fail.
      const inTheWay = (answers[get] ?? []).map((rule) => ({
        ...rule,
        loose: rule.loose.filter(
          (test) => test.cell !== cell || !test.isSo || test.kind === "carried",
        ),
      }));
      const needs = [this.#at(cell, place), this.#in(place), this.#unanswered(inTheWay, place)];
      this.#facts.set(cell, carried, this.graph.all(needs));
    }
  }

  #addRule(head: Rule, inTheWay: readonly Rule[]): void {
    if (head.isIdle || head.isFatal) return;
    const { graph } = this;
    const ready = (rule: Rule, site: number, cause: number): number =>
      graph.all([
        cause,
        this.#in(site),
        ...testsOf(rule).map((test) => this.#test(test, site, true)),
      ]);
    for (const site of this.#sites.of(head)) {
      const needs = ready(head, site, this.#unanswered(inTheWay, site));
      const fired = isChore(head) ? needs : graph.step(needs);
      if (fired === NEVER) continue;
      let here = this.#addEffects(head, site, fired);
      for (const sequel of head.sequels) {
        for (const each of this.#sites.of(sequel, here))
          this.#addEffects(sequel, each, ready(sequel, each, fired));
        if (sequel.effects.some(movesPlayer)) here = ANYWHERE;
      }
    }
  }

  #addEffects({ effects, wins, counter }: Rule, site: number, fired: number): number {
    if (wins) this.graph.feed(this.win, fired);
    let here = site;
    let cell = counter;
    for (const effect of effects) {
      if (fired !== NEVER) this.#addEffect(effect, here, fired);
      this.#addCounting(effect, cell, fired);
      cell &&= counterAfter(effect, cell);
      here = siteAfter(effect, here);
    }
    return here;
  }

  #addEffect(effect: ScottEffect, site: number, fired: number): void {
    const { deed, first, second } = effect;
    const facts = this.#facts;
    const { graph } = this;
    const follow = (item: number, leader: number): void => {
      for (const place of this.#sites.placesOf(itemCell(leader))) {
        facts.set(itemCell(item), place, graph.all([fired, this.#at(itemCell(leader), place)]));
      }
    };
    const place = placeGiven(effect, site);
    if (place !== null)
      facts.set(itemCell(deed === "refillLamp" ? SCOTT_LAMP : first), place, fired);
    if (deed === "putWith" || deed === "swapItems") follow(first, second);
    if (deed === "swapItems") follow(second, first);
    if (deed === "setFlag" || deed === "clearFlag")
      facts.set(scottFlagCell(first), Number(deed === "setFlag"), fired);
    if (deed === "refillLamp") facts.set(scottFlagCell(SCOTT_FLAG.lightOut), 0, fired);
    if (deed === "goTo") this.#enter(first, fired);
    if (deed === "swapRoom") this.#swapRoom(SCOTT_CELL.savedRoom, site, fired);
    if (deed === "swapRoomSlot")
      this.#swapRoom(SCOTT_CELL.roomSlots + (first % SCOTT_SLOT_COUNT), site, fired);
    if (deed === "score") graph.feed(this.win, graph.all([fired, this.#allStored()]));
  }

  #addCounting({ deed, first }: ScottEffect, cell: number | null, fired: number): void {
    const isCounting = deed === "add" || deed === "subtract" || deed === "setCounter";
    if (cell !== null) {
      if (isCounting) this.#facts.set(cell, deed === "setCounter" ? first : ANY_VALUE, fired);
    } else if (isCounting || deed === "swapCounter") {
      const spare = deed === "swapCounter" ? [SCOTT_CELL.spareCounters + first] : [];
      for (const each of [SCOTT_CELL.counter, ...spare]) this.#facts.set(each, ANY_VALUE, fired);
    }
  }

  #swapRoom(slot: number, site: number, fired: number): void {
    const swapped = this.#once(`swap ${slot}`, () => {
      const node = this.#facts.named(`swapped ${slot}`);
      for (const room of this.#book.tables.rooms.keys()) {
        this.#enter(room, this.graph.all([node, this.#facts.is(slot, room)]));
      }
      return node;
    });
    this.graph.feed(swapped, fired);
    this.#facts.set(slot, site, fired);
  }

  #allStored(): number {
    const { tables } = this.#book;
    const { treasureRoom } = tables;
    const stored = (cell: number): number => {
      const dropped = this.graph.all([this.#at(cell, carried), this.#in(treasureRoom)]);
      const isPortable = this.#book.portables.has(cell);
      return this.graph.any([
        this.#facts.is(cell, treasureRoom),
        this.graph.step(isPortable ? dropped : this.#near(cell)),
      ]);
    };
    return this.#once("stored", () =>
      this.graph.add({
        needs: Math.max(1, tables.treasuresNeeded),
        inputs: tables.items.flatMap(({ isTreasure }, item) =>
          isTreasure ? stored(itemCell(item)) : [],
        ),
      }),
    );
  }
}
