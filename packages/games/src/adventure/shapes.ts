import { err } from "@parlor/core";
import { LUCKS } from "@parlor/core/adventure/internal";
import type { Shapes } from "@parlor/parsers";
import { adventureMoveSchema, FORMATS, unfinishedSchema } from "@parlor/parsers/adventure/internal";
import { shapeOf } from "@parlor/parsers/internal";
import * as v from "valibot";
import type { Adventure } from "./adventure.ts";
import { compile } from "./compiled.ts";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const optionsShape = shapeOf(
  v.object({
    format: v.picklist(FORMATS),
    name: v.string(),
    source: v.string(),
    chance: v.picklist(LUCKS),
  }),
);

const opening = v.union([
  unfinishedSchema,
  v.object({ kind: v.literal("confirm"), command: v.picklist(["quit", "restart"]) }),
  v.object({ kind: v.literal("hinted"), count }),
]);

export const adventureShapes: Shapes<Adventure> = {
  options(data) {
    const options = optionsShape(data);
    if (!options.ok) return options;
    const compiled = compile(options.value);
    if (compiled.ok) return options;
    const [problem] = compiled.error;
    const expected = `a whole game (line ${problem?.line}: ${problem?.message})`;
    return err({ path: ["source"], found: "a broken one", expected });
  },
  move: shapeOf(adventureMoveSchema),
  dialogue: shapeOf(
    v.object({
      mark: v.nullable(v.array(adventureMoveSchema)),
      open: v.nullable(opening),
      moveCount: count,
    }),
  ),
};
