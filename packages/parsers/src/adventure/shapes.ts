import { SCOTT_NO_NOUN, type ScottCommand } from "@parlor/core/adventure/internal";
import * as v from "valibot";
import { MAX_LINE_LENGTH } from "../lines.ts";
import type { AdventureMove, Unfinished } from "./move.ts";

export const scottCommandSchema: v.GenericSchema<unknown, ScottCommand> = v.strictObject({
  kind: v.literal("scott"),
  verb: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
  noun: v.pipe(v.number(), v.safeInteger(), v.minValue(SCOTT_NO_NOUN)),
  typed: v.pipe(v.string(), v.maxLength(MAX_LINE_LENGTH)),
});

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
