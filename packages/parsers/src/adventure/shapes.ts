import * as v from "valibot";
import type { AdventureMove, Unfinished } from "./move.ts";
import { scottCommandSchema } from "./scott/schema.ts";

const ordinal = v.pipe(v.number(), v.integer());

export const adventureMoveSchema: v.GenericSchema<unknown, AdventureMove> = v.object({
  command: v.union([
    v.object({
      kind: v.literal("world"),
      verb: ordinal,
      firsts: v.array(ordinal),
      second: ordinal,
      isList: v.boolean(),
    }),
    scottCommandSchema,
  ]),
  words: v.string(),
});

export const unfinishedSchema: v.GenericSchema<unknown, Unfinished> = v.object({
  kind: v.picklist(["which", "what", "oops"]),
  before: v.string(),
  after: v.string(),
  choices: v.array(ordinal),
});
