import type { World } from "@parlor/core/adventure";
import {
  type Action,
  ANY,
  CARRIED,
  type Deed,
  entry,
  isSetOffBy,
  mayOmit,
  NONE,
  type Slot,
  type Test,
  type Verb,
  WORN,
} from "@parlor/core/adventure/internal";
import type { Relevance } from "./relevance.ts";
import {
  actionOf,
  deedsTriggering,
  groundTests,
  isChangeless,
  leavesOf,
  loopholesIn,
  triggersOf,
} from "./static-analysis.ts";

/** How closely a search must follow a thing. */
export interface ThingRole {
  /**
   * `idle`: nothing that the player does with it matters, so it is never touched.
   * `loose`: once the player has had it, all that matters is whether they can get it back.
   * `tracked`: its exact place matters.
   */
  readonly kind: "idle" | "loose" | "tracked";
  /** Whether a rule has a say in taking it. */
  readonly isGuarded: boolean;
  readonly isWearingNoticed: boolean;
  /** Whether a rule or an exit cares about its being opened or shut. */
  readonly isLidNoticed: boolean;
  /** The containers and supporters that some rule looks for it in. */
  readonly noticedPlaces: ReadonlySet<number>;
}

/** Whether every thing that no rule names does as well in this slot as nothing at all. */
export const isIndifferent = (verb: Verb, slot: Slot): boolean =>
  mayOmit(verb, slot) &&
  verb.held !== slot &&
  (isChangeless(verb.action) || (verb.action === "take" && slot === "second"));

/** A deed that does nothing but let a turn pass, if the world has one. Waiting is the likeliest. */
export function waitDeedOf({ world, changers }: Relevance): Deed | null {
  const isQuiet = (deed: Deed): boolean => {
    const verb = entry(world.verbs, deed.verb);
    const isHeeded = (rule: number): boolean =>
      changers.has(rule) && isSetOffBy(entry(world.rules, rule), deed);
    const isBare = verb.phrases.some((phrase) => phrase.every((part) => typeof part !== "string"));
    return isBare && isChangeless(verb.action) && ![...verb.instead, ...verb.after].some(isHeeded);
  };
  const quiet = world.verbs.map((_, verb) => ({ verb, first: NONE, second: NONE })).filter(isQuiet);
  const named = (id: string): Deed | undefined =>
    quiet.find(({ verb }) => world.verbs[verb]?.id === id);
  return named("wait") ?? named("look") ?? quiet[0] ?? null;
}

export function rolesOf(relevance: Relevance, canWait: boolean): ThingRole[] {
  const { world, cells, rules } = relevance;
  const ruleTests = [...rules].map((rule) => entry(world.rules, rule).test);
  const tests = [...groundTests(world), ...ruleTests];
  const tested = testedBy(world, tests);
  const read = new Set(
    tests.flatMap(leavesOf).flatMap((leaf) => ("cell" in leaf ? leaf.cell : [])),
  );
  const pinned = testedBy(world, [...groundTests(world), ...testsOfJourneys(relevance)]);
  const used = usedByChangers(relevance);
  for (const { first } of loopholesIn(world, rules)) used.add(first);
  const keys = new Set(world.things.map(({ key }) => key));
  const guarded = objectsOf(relevance, ["take"]);
  const dressed = objectsOf(relevance, ["wear", "takeOff"]);
  const opened = objectsOf(relevance, ["open", "close"]);
  // With a limit, every thing takes up a hand. With no way to pass a turn, taking one is never free.
  const isAllTracked = world.carryLimit !== null || !canWait;

  const roles = world.things.map((thing, ordinal): ThingRole => {
    const places = tested.get(ordinal) ?? new Set<number>();
    const isIn = (things: ReadonlySet<number>): boolean => things.has(ordinal) || things.has(ANY);
    const hasParts = [thing.openCell, thing.lockCell, thing.switchCell].some((cell) =>
      cells.has(cell),
    );
    const isSpecial = isAllTracked || thing.holds !== null || thing.isLight;
    const matters = tested.has(ordinal) || isIn(used) || keys.has(ordinal) || hasParts;
    const isPlaced = [...places].some((place) => place === CARRIED || world.rooms[place]);
    const isTracked = isSpecial || thing.isFixed || thing.isKept || pinned.has(ordinal) || isPlaced;
    return {
      kind: !matters && !isSpecial ? "idle" : isTracked ? "tracked" : "loose",
      isGuarded: isIn(guarded),
      isWearingNoticed: isAllTracked || places.has(WORN) || isIn(dressed),
      isLidNoticed: read.has(thing.openCell) || isIn(opened),
      noticedPlaces: places,
    };
  });
  return withTwinsTracked(world, roles);
}

/** Which of two things a name means depends on where both are, so one may have to be moved away. */
function withTwinsTracked({ things }: World, roles: readonly ThingRole[]): ThingRole[] {
  const wanted = new Set<number>();
  const portables = new Map<number, number>();
  for (const [ordinal, { twins, isFixed }] of things.entries()) {
    if (twins === NONE) continue;
    if (entry(roles, ordinal).kind !== "idle") wanted.add(twins);
    if (!isFixed) portables.set(twins, (portables.get(twins) ?? 0) + 1);
  }
  return roles.map((role, ordinal) => {
    const { twins, isFixed } = entry(things, ordinal);
    const isInTheWay = role.kind === "idle" || portables.get(twins) !== 1;
    return wanted.has(twins) && !isFixed && isInTheWay ? { ...role, kind: "tracked" } : role;
  });
}

/** The things that the tests ask about, each with the very places that they look for it in. */
function testedBy(world: World, tests: readonly Test[]): Map<number, Set<number>> {
  const byCell = new Map(world.things.map(({ placeCell }, thing) => [placeCell, thing]));
  const tested = new Map<number, Set<number>>();
  for (const leaf of tests.flatMap(leavesOf)) {
    const thing = "thing" in leaf ? leaf.thing : "cell" in leaf ? byCell.get(leaf.cell) : undefined;
    if (thing === undefined) continue;
    const places = tested.get(thing) ?? new Set<number>();
    if ("cell" in leaf) for (let place = leaf.min; place <= leaf.max; place++) places.add(place);
    tested.set(thing, places);
  }
  return tested;
}

/** The tests that walking or waiting can meet, and those of rules that move the player. */
function testsOfJourneys({ world, rules }: Relevance): Test[] {
  return [...rules]
    .map((rule) => entry(world.rules, rule))
    .filter(
      (rule) =>
        rule.triggers.length === 0 ||
        rule.effects.some(({ kind }) => kind === "go") ||
        triggersOf(world, rule).some((deed) => actionOf(world, deed) === "go"),
    )
    .map(({ test }) => test);
}

/** The things that can be the object of a deed that changes something; `ANY` for all of them. */
function usedByChangers({ world, changers }: Relevance): Set<number> {
  const objects = [...changers]
    .flatMap((rule) => deedsTriggering(world, rule))
    .flatMap((deed) => {
      const verb = entry(world.verbs, deed.verb);
      const slots = (["first", "second"] as const).filter((slot) => verb[slot] === "thing");
      return slots
        .filter((slot) => deed[slot] !== ANY || !isIndifferent(verb, slot))
        .map((slot) => deed[slot]);
    });
  return new Set(objects);
}

function objectsOf({ world, rules }: Relevance, actions: readonly Action[]): Set<number> {
  const deeds = [...rules].flatMap((rule) => triggersOf(world, entry(world.rules, rule)));
  return new Set(
    deeds.filter((deed) => actions.includes(actionOf(world, deed))).map(({ first }) => first),
  );
}
