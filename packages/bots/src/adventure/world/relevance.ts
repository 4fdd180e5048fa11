import type { World } from "@parlor/core/adventure";
import {
  type Action,
  ANY,
  type Deed,
  type Effect,
  ENDING_CELL,
  entry,
  NONE,
  ROOM_CELL,
  type Rule,
  type Test,
  type Thing,
} from "@parlor/core/adventure/internal";
import {
  actionOf,
  agrees,
  couldWork,
  groundTests,
  isChangeless,
  leavesOf,
  triggersOf,
  withRules,
} from "./static-analysis.ts";

/**
 * The part of a world that bears on winning it. The rest (points, flags that only change the prose,
 * doors that open as you walk) can take any value without changing what any command achieves.
 */
export interface Relevance {
  /** Without the rules and timers that do not matter. */
  readonly world: World;
  readonly cells: ReadonlySet<number>;
  /** Rules that change a relevant cell. */
  readonly changers: ReadonlySet<number>;
  /** The changers, and the `instead` rules that can stand in the way of a changer or an action. */
  readonly rules: ReadonlySet<number>;
}

export function relevanceOf(world: World): Relevance {
  const cells = new Set([ROOM_CELL, ENDING_CELL, ...world.things.flatMap(alwaysRelevant)]);
  const [changers, rules] = [new Set<number>(), new Set<number>()];
  const insteads = new Set(world.verbs.flatMap(({ instead }) => instead));
  const heeded = new TriggerIndex(world);

  function read(test: Test): void {
    for (const leaf of leavesOf(test)) {
      if (leaf.kind === "between") cells.add(leaf.cell);
      if (leaf.kind === "score") for (const { cell } of world.awards) cells.add(cell);
    }
  }

  function keep(ordinal: number): void {
    const rule = entry(world.rules, ordinal);
    rules.add(ordinal);
    read(rule.test);
    for (const deed of triggersOf(world, rule))
      for (const cell of partsWorkedBy(world, deed)) cells.add(cell);
    for (const timer of world.timers) if (timer.rule === ordinal) cells.add(timer.cell);
  }

  const changes = (effect: Effect): boolean => {
    if (effect.kind === "award") return cells.has(entry(world.awards, effect.award).cell);
    return "cell" in effect ? cells.has(effect.cell) : effect.kind !== "say";
  };
  const blocks = (deed: Deed): boolean =>
    (!isChangeless(actionOf(world, deed)) && couldWork(world, deed)) || heeded.overlaps(deed);

  groundTests(world).forEach(read);
  for (const cell of world.rules.flatMap((rule) => partsResetBy(world, rule))) cells.add(cell);
  for (let known = -1; known < cells.size + changers.size + rules.size; ) {
    known = cells.size + changers.size + rules.size;
    // Later rules mostly depend on earlier ones, so going backwards takes few rounds.
    for (const [ordinal, rule] of [...world.rules.entries()].reverse()) {
      if (!changers.has(ordinal) && rule.effects.some(changes)) {
        changers.add(ordinal);
        for (const deed of triggersOf(world, rule)) heeded.add(deed);
      }
      if (rules.has(ordinal)) continue;
      if (changers.has(ordinal) || (insteads.has(ordinal) && triggersOf(world, rule).some(blocks)))
        keep(ordinal);
    }
  }

  const timers = world.timers.filter(({ cell }) => cells.has(cell));
  return {
    world: { ...withRules(world, (rule) => rules.has(rule)), timers },
    cells,
    changers,
    rules,
  };
}

const alwaysRelevant = (thing: Thing): number[] =>
  [
    thing.placeCell,
    thing.lockCell,
    thing.holds ? thing.openCell : NONE,
    thing.isLight ? thing.switchCell : NONE,
  ].filter((cell) => cell !== NONE);

const PARTS: Partial<Record<Action, "openCell" | "switchCell">> = {
  open: "openCell",
  close: "openCell",
  switchOn: "switchCell",
  switchOff: "switchCell",
};

/** A rule on opening a door makes it matter whether the door is open already. */
function partsWorkedBy(world: World, deed: Deed): number[] {
  const part = PARTS[actionOf(world, deed)];
  if (!part) return [];
  const things = deed.first === ANY ? world.things : [entry(world.things, deed.first)];
  return things.map((thing) => thing[part]).filter((cell) => cell !== NONE);
}

/** A door that a rule shuts as soon as it opens is not one that opens as you walk. */
function partsResetBy(world: World, rule: Rule): number[] {
  const set = rule.effects.flatMap((effect) => (effect.kind === "set" ? [effect.cell] : []));
  if (set.length === 0) return [];
  const worked = triggersOf(world, rule).flatMap((deed) => partsWorkedBy(world, deed));
  return worked.filter((cell) => set.includes(cell));
}

/** The deeds that changers wait for, by their first object. */
class TriggerIndex {
  readonly #world: World;
  readonly #byFirst = new Map<number, Deed[]>();

  constructor(world: World) {
    this.#world = world;
  }

  add(deed: Deed): void {
    const deeds = this.#byFirst.get(deed.first) ?? [];
    deeds.push(deed);
    this.#byFirst.set(deed.first, deeds);
  }

  overlaps(deed: Deed): boolean {
    const firsts = deed.first === ANY ? [...this.#byFirst.keys()] : [deed.first, ANY];
    // Reading may turn into examining, so a rule on either can stand in the other's way.
    const isLooking = (one: Deed): boolean =>
      ["read", "examine"].includes(actionOf(this.#world, one));
    const clashes = (other: Deed): boolean =>
      (other.verb === deed.verb || (isLooking(other) && isLooking(deed))) &&
      agrees(other.second, deed.second);
    return firsts.some((first) => this.#byFirst.get(first)?.some(clashes));
  }
}
