import type { World } from "@parlor/core/adventure";
import {
  entry,
  type Moment,
  NONE,
  scopeOf,
  type Thing,
  type WorldCommand,
} from "@parlor/core/adventure/internal";
import { type Lexicon, lexiconOf } from "./lexicon.ts";

/** What pronouns and `again` mean. It follows from the moves, so saves and undo keep it. */
export interface Memory {
  readonly it: readonly number[];
  readonly him: readonly number[];
  readonly her: readonly number[];
  readonly them: readonly number[];
  /** The words of the last command. They are never "again", which is resolved before it is kept. */
  readonly last: string | null;
}

export const NO_MEMORY: Memory = { it: [], him: [], her: [], them: [], last: null };

export function remember(
  memory: Memory,
  world: World,
  { verb, firsts, second, isList }: WorldCommand,
  words: string,
): Memory {
  const slots = entry(world.verbs, verb);
  const things = slots.first === "thing" ? firsts : [];
  const others = slots.second === "thing" && second !== NONE ? [second] : [];
  let next: Memory = { ...memory, last: words };
  // The first object comes last, so that it wins a pronoun that both could claim.
  for (const thing of things.length === 1 ? [...others, ...things] : others) {
    next = { ...next, [entry(world.things, thing).pronoun]: [thing] };
  }
  return isList ? { ...next, them: things } : next;
}

/** What a command is read against. */
export interface CommandContext {
  readonly moment: Moment;
  readonly scope: readonly number[];
  readonly lexicon: Lexicon;
  readonly memory: Memory;
}

export const contextOf = (moment: Moment, memory: Memory): CommandContext => ({
  moment,
  scope: scopeOf(moment),
  lexicon: lexiconOf(moment.world),
  memory,
});

export const thingIn = ({ moment }: CommandContext, thing: number): Thing =>
  entry(moment.world.things, thing);
