import type { World } from "@parlor/core/adventure";
import {
  type Action,
  ANY,
  type Deed,
  entry,
  NONE,
  type Rule,
  type Test,
} from "@parlor/core/adventure/internal";

// What can be told about a world from its tables alone.

export function leavesOf(test: Test): Test[] {
  if (test.kind === "not") return leavesOf(test.test);
  return "tests" in test ? test.tests.flatMap(leavesOf) : [test];
}

export type Bound = Extract<Test, { kind: "between" }>;

/** What single cells must hold for a test to pass. */
export function boundsOf(test: Test): Bound[] {
  if (test.kind === "all") return test.tests.flatMap(boundsOf);
  return test.kind === "between" ? [test] : [];
}

/** The tests that shape the map and the light, rather than belonging to a rule. */
export const groundTests = ({ rooms }: World): Test[] =>
  rooms.flatMap(({ dark, exits }) => [...(dark ? [dark] : []), ...exits.map(({ test }) => test)]);

export const agrees = (one: number, other: number): boolean =>
  one === ANY || other === ANY || one === other;

/** A rule's triggers with a verb in each, since `anything` stands for them all. */
export const triggersOf = (world: World, { triggers }: Rule): Deed[] =>
  triggers.flatMap((trigger) =>
    trigger.verb === ANY ? world.verbs.map((_, verb) => ({ ...trigger, verb })) : [trigger],
  );

export const actionOf = (world: World, { verb }: Deed): Action => entry(world.verbs, verb).action;

const CHANGELESS: ReadonlySet<Action> = new Set([
  "look",
  "inventory",
  "examine",
  "read",
  "search",
  "talk",
  "reply",
]);

export const isChangeless = (action: Action): boolean => CHANGELESS.has(action);

/** Whether a verb's own action could work on this thing. It errs towards yes. */
export function couldWork(world: World, deed: Deed): boolean {
  const action = actionOf(world, deed);
  const thing = action === "go" ? undefined : world.things[deed.first];
  if (!thing) return true;
  const needs: Partial<Record<Action, boolean>> = {
    take: !thing.isFixed,
    wear: thing.isWearable,
    eat: thing.isEdible,
    open: thing.openCell !== NONE,
    close: thing.openCell !== NONE,
    lock: thing.key !== NONE && agrees(deed.second, thing.key),
    unlock: thing.key !== NONE && agrees(deed.second, thing.key),
    switchOn: thing.switchCell !== NONE,
    switchOff: thing.switchCell !== NONE,
  };
  return needs[action] ?? true;
}

/** The deeds that could set a rule off. One that waits for a lock to turn needs the right key. */
export function deedsTriggering(world: World, ordinal: number): Deed[] {
  return triggersOf(world, entry(world.rules, ordinal)).flatMap((deed) => {
    const { action, instead } = entry(world.verbs, deed.verb);
    if (instead.includes(ordinal)) return [deed];
    if (!couldWork(world, deed)) return [];
    const key =
      action === "lock" || action === "unlock" ? world.things[deed.first]?.key : undefined;
    return [{ ...deed, second: key ?? deed.second }];
  });
}

/** An `except` may let "take gem from chest" through where a plain "take gem" is refused. */
export const loopholesIn = (world: World, rules: Iterable<number>): Deed[] =>
  [...rules]
    .flatMap((rule) => entry(world.rules, rule).exceptions)
    .filter((deed) => world.verbs[deed.verb]?.action === "take" && deed.second >= 0);

/** The world with only some of its rules, which keep their ordinals. */
export const withRules = (world: World, isKept: (rule: number) => boolean): World => ({
  ...world,
  verbs: world.verbs.map((verb) => ({
    ...verb,
    instead: verb.instead.filter(isKept),
    after: verb.after.filter(isKept),
  })),
  everyTurn: world.everyTurn.filter(isKept),
});
