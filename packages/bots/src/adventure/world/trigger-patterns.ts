import type { World } from "@parlor/core/adventure";
import {
  ANY,
  cellAt,
  type Deed,
  DIRECTIONS,
  entry,
  type Moment,
  NONE,
  type Slot,
} from "@parlor/core/adventure/internal";
import { isIndifferent } from "./roles.ts";
import { type Bound, boundsOf, deedsTriggering } from "./static-analysis.ts";

/** Deeds that are worth trying because a rule waits for them. A slot may be `ANY`. */
interface TriggerPattern extends Deed {
  /** What must hold for the rule to fire. */
  readonly bounds: readonly Bound[];
}

/** Finds, without trying every verb on every thing, the deeds that could set some rules off. */
export class TriggerPatterns {
  readonly #world: World;
  /** By the thing that must be in scope, or else under `NONE`. */
  readonly #byThing = new Map<number, TriggerPattern[]>();
  /** For each verb and slot, what its rules name there. All else is alike to them. */
  readonly #named: readonly Record<Slot, readonly number[]>[];

  /** `isKnown` says which cells a state can be trusted on. */
  constructor(world: World, rules: Iterable<number>, isKnown: (cell: number) => boolean) {
    this.#world = world;
    this.#named = world.verbs.map(({ instead, after }, verb) => {
      const deeds = [...instead, ...after]
        .flatMap((rule) => [
          ...entry(world.rules, rule).triggers,
          ...entry(world.rules, rule).exceptions,
        ])
        .filter((deed) => deed.verb === verb);
      const namedIn = (slot: Slot): number[] =>
        [...new Set(deeds.map((deed) => deed[slot]))].filter((one) => one >= 0);
      return { first: namedIn("first"), second: namedIn("second") };
    });
    for (const rule of rules) {
      const bounds = boundsOf(entry(world.rules, rule).test).filter(({ cell }) => isKnown(cell));
      for (const deed of deedsTriggering(world, rule)) {
        // Any other rule is tried only after something has had the chance to change the cells.
        const { held, instead } = entry(world.verbs, deed.verb);
        this.add(deed, held === null && instead.includes(rule) ? bounds : []);
      }
    }
  }

  add(deed: Deed, bounds: readonly Bound[] = []): void {
    const takesThing = entry(this.#world.verbs, deed.verb).first === "thing" && deed.first >= 0;
    const thing = takesThing ? deed.first : NONE;
    const patterns = this.#byThing.get(thing) ?? [];
    patterns.push({ ...deed, bounds });
    this.#byThing.set(thing, patterns);
  }

  /** May tell of a deed twice. */
  each(moment: Moment, scope: readonly number[], tell: (deed: Deed) => void): void {
    const holds = ({ cell, min, max }: Bound): boolean =>
      cellAt(moment, cell) >= min && cellAt(moment, cell) <= max;
    for (const thing of [NONE, ...scope]) {
      for (const pattern of this.#byThing.get(thing) ?? []) {
        if (!pattern.bounds.every(holds)) continue;
        const seconds = this.#fillings(pattern, "second", scope);
        for (const first of this.#fillings(pattern, "first", scope)) {
          for (const second of seconds) tell({ verb: pattern.verb, first, second });
        }
      }
    }
  }

  #fillings(pattern: TriggerPattern, slot: Slot, scope: readonly number[]): readonly number[] {
    const verb = entry(this.#world.verbs, pattern.verb);
    const named = entry(this.#named, pattern.verb)[slot];
    const wanted = pattern[slot];
    if (verb[slot] === null) return [NONE];
    if (verb[slot] === "direction") return wanted === ANY ? [...DIRECTIONS.keys()] : [wanted];
    if (verb[slot] === "subject") return wanted === ANY ? [NONE, ...named] : [wanted];
    if (wanted !== ANY) return scope.includes(wanted) ? [wanted] : [];
    if (isIndifferent(verb, slot)) return [NONE, ...named.filter((thing) => scope.includes(thing))];
    return verb.phrases.every((phrase) => phrase.includes(slot)) ? scope : [NONE, ...scope];
  }
}
