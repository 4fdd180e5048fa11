import type { ScottTables } from "@parlor/core/adventure";
import {
  SCOTT_CELL,
  SCOTT_PLACE,
  type ScottCondition,
  scottFlagCell,
} from "@parlor/core/adventure/internal";
import { match } from "ts-pattern";
import { ALWAYS, admits, type Fact, NEVER, RelaxedGraph } from "../../search/relaxed-graph.ts";
import { itemCell, movableItems } from "../actions.ts";

/** Stands for every value at once, where arithmetic leaves a counter unknown. */
export const ANY_VALUE: number = Number.POSITIVE_INFINITY;
/** A place that is no other: an item has been dropped, never mind where. */
const PUT_DOWN = 0.5;
const [LEAST, MOST] = [-(2 ** 31), 2 ** 31 - 1];

const { carried, nowhere } = SCOTT_PLACE;

/** The nodes of a relaxed graph that say what can come true of a game's cells. */
export class FactNodes {
  readonly relaxedGraph: RelaxedGraph = new RelaxedGraph();
  readonly #tables: ScottTables;
  readonly #movable: ReadonlySet<number>;
  readonly #nodes = new Map<string, number>();
  readonly #facts: { readonly node: number; readonly fact: Fact }[] = [];
  /** By cell and by value, the node that is reached when the cell is given that value. */
  readonly #settings = new Map<number, Map<number, number>>();

  constructor(tables: ScottTables) {
    this.#tables = tables;
    this.#movable = movableItems(tables);
  }

  /** The one node of this name, which is reached if any of its inputs is. */
  named(name: string, fact?: Fact): number {
    const node = this.#nodes.get(name) ?? this.relaxedGraph.add({ needs: 1, inputs: [], fact });
    this.#nodes.set(name, node);
    return node;
  }

  is(cell: number, value: number, isSo: boolean = true): number {
    return this.within({ cell, min: value, max: value, isWithin: isSo });
  }

  /** Leaving out that the player might drop it there. */
  foundAt(item: number, place: number, isSo: boolean = true): number {
    if (this.#movable.has(item)) return this.is(itemCell(item), place, isSo);
    return (this.#startOf(item) === place) === isSo ? ALWAYS : NEVER;
  }

  at(item: number, place: number, isSo: boolean = true): number {
    const found = this.foundAt(item, place, isSo);
    if (!isSo || place === carried || !this.#tables.items[item]?.autoKey) return found;
    const name = `lying ${item} ${place}`;
    if (!this.#nodes.has(name)) {
      const fact = { cell: itemCell(item), min: place, max: place, isWithin: true };
      this.relaxedGraph.feed(this.named(name, fact), found);
    }
    return this.named(name);
  }

  set(cell: number, value: number, cause: number): void {
    if (cause === NEVER) return;
    const node = this.named(`set ${cell} ${value}`);
    this.#settings.set(cell, (this.#settings.get(cell) ?? new Map()).set(value, node));
    this.relaxedGraph.feed(node, cause);
  }

  put(item: number, place: number, cause: number): void {
    if (this.#movable.has(item)) this.set(itemCell(item), place, cause);
  }

  /** Kept apart from `put`, since picking the item up again would gain nothing. */
  putDown(item: number, room: number, cause: number): void {
    this.relaxedGraph.feed(this.at(item, room), cause);
    this.put(item, PUT_DOWN, cause);
  }

  /** That a condition holds, or that it fails, for a player in this room. */
  condition({ test, argument }: ScottCondition, room: number, holds: boolean): number {
    const isSo = test.startsWith("not") ? !holds : holds;
    const either = (nodes: number[]): number =>
      isSo ? this.relaxedGraph.any(nodes) : this.relaxedGraph.all(nodes);
    const counter = (min: number, max: number): number =>
      this.within({ cell: SCOTT_CELL.counter, min, max, isWithin: isSo });
    return match(test)
      .with("inRoom", "notInRoom", () => ((room === argument) === isSo ? ALWAYS : NEVER))
      .with("carried", "notCarried", () => this.at(argument, carried, isSo))
      .with("here", "notHere", () => this.at(argument, room, isSo))
      .with("present", "notPresent", () =>
        either([this.at(argument, carried, isSo), this.at(argument, room, isSo)]),
      )
      .with("inPlay", "notInPlay", () => this.at(argument, nowhere, !isSo))
      .with("moved", "notMoved", () => this.at(argument, this.#startOf(argument), !isSo))
      .with("flag", "notFlag", () => this.is(scottFlagCell(argument), Number(isSo)))
      .with("laden", "notLaden", () =>
        either(this.#tables.items.map((_, item) => this.at(item, carried, isSo))),
      )
      .with("counterAtMost", () => counter(LEAST, argument))
      .with("counterAbove", () => counter(argument + 1, MOST))
      .with("counterIs", () => counter(argument, argument))
      .exhaustive();
  }

  /** Joins each fact to whatever makes it so. Nothing may be asked or set afterwards. */
  connect(): void {
    for (const { node, fact } of this.#facts) {
      for (const [value, setting] of this.#settings.get(fact.cell) ?? []) {
        if (value === ANY_VALUE || admits(fact, value)) this.relaxedGraph.feed(node, setting);
      }
    }
  }

  #startOf(item: number): number {
    return this.#tables.items[item]?.start ?? nowhere;
  }

  within(fact: Fact): number {
    const name = `${fact.cell} ${fact.min} ${fact.max} ${fact.isWithin}`;
    if (!this.#nodes.has(name)) this.#facts.push({ node: this.named(name, fact), fact });
    return this.named(name);
  }
}
