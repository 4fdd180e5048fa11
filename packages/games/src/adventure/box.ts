import { err } from "@parlor/core";
import { LUCKS } from "@parlor/core/adventure/internal";
import type { Shapes } from "@parlor/parsers";
import { adventureMoveSchema, FORMATS, unfinishedSchema } from "@parlor/parsers/adventure/internal";
import { shapeOf } from "@parlor/parsers/internal";
import * as v from "valibot";
import type { TalkingBox } from "../session/box.ts";
import type { Adventure } from "./adventure.ts";
import { BUNDLED } from "./bundled.ts";
import { compile } from "./compiled.ts";
import { converse } from "./conversation/converse.ts";
import { openQuestion, pendingQuestion, wordHint } from "./conversation/dialogue.ts";
import { isClaimed, wordUndo } from "./conversation/meta-commands.ts";
import { type AdventureState, adventure } from "./game.ts";
import { createGuide } from "./guide.ts";
import { adventureWording } from "./wording.ts";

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

const adventureShapes: Shapes<Adventure> = {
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

/** Plays YAML worlds and Scott Adams games alike. A line may hold several commands. */
export const adventureBox: TalkingBox<Adventure, AdventureState> = {
  game: adventure,
  shapes: adventureShapes,
  wording: adventureWording,
  bot: createGuide(),
  people: () => ["player"],
  formatMove: ({ words }) => words,
  converse,
  pendingQuestion,
  claims: isClaimed,
  wordHint,
  wordUndo,
  queries: {
    question: { answer: openQuestion },
    ownWorld: {
      isExport: true,
      answer: ({ playthrough: { options } }) =>
        options.format === "yaml" && !BUNDLED.some(({ source }) => source === options.source)
          ? options.source
          : null,
    },
  },
};
