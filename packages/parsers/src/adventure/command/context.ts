import { entry, type Moment, scopeOf, type Thing } from "@parlor/core/adventure/internal";
import { type Lexicon, lexiconOf } from "./lexicon.ts";
import type { Memory } from "./memory.ts";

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
