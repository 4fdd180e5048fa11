import { SCOTT_NO_NOUN, type ScottCommand } from "@parlor/core/adventure/internal";
import * as v from "valibot";
import { MAX_LINE_LENGTH } from "../../lines.ts";

export const scottCommandSchema: v.GenericSchema<unknown, ScottCommand> = v.strictObject({
  kind: v.literal("scott"),
  verb: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
  noun: v.pipe(v.number(), v.safeInteger(), v.minValue(SCOTT_NO_NOUN)),
  typed: v.pipe(v.string(), v.maxLength(MAX_LINE_LENGTH)),
});
