import { err, ok } from "@parlor/core";
import type { Keys, KeysMove } from "@parlor/core/keys";
import { CHANGES, DIRECTIONS } from "@parlor/core/keys/internal";
import * as v from "valibot";
import type { Parsed } from "../problem.ts";
import { type Shapes, shapeOf } from "../shape.ts";
import { tidy, unknownWord } from "../words.ts";

const WORDS = new Map<string, KeysMove>([
  ...DIRECTIONS.map((direction): [string, KeysMove] => [direction, { kind: "go", direction }]),
  ...CHANGES.map((to): [string, KeysMove] => [to, { kind: "change", to }]),
  ["w", { kind: "change", to: "previous" }],
  ["e", { kind: "change", to: "next" }],
]);

/** `up`, `down`, `left`, `right`, `previous` (or `w`) and `next` (or `e`). */
export function parseKeysMove(line: string): Parsed<KeysMove> {
  const move = WORDS.get(tidy(line));
  if (move) return ok(move);
  return err(unknownWord(line, "up, down, left, right, previous or next", WORDS.keys()));
}

/** The word that `parseKeysMove` reads back. */
export const formatKeysMove = (move: KeysMove): string =>
  move.kind === "go" ? move.direction : move.to;

export const keysShapes: Shapes<Keys> = {
  options: shapeOf(v.object({})),
  move: shapeOf(
    v.variant("kind", [
      v.object({ kind: v.literal("go"), direction: v.picklist(DIRECTIONS) }),
      v.object({ kind: v.literal("change"), to: v.picklist(CHANGES) }),
    ]),
  ),
};
