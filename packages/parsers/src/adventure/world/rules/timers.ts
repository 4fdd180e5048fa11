import type { Timer } from "@parlor/core/adventure/internal";
import type { WorldDraft } from "../draft.ts";
import { EFFECT_KEYS, TIMER_KEYS } from "../keys.ts";
import { idOf } from "../names.ts";
import { LIMIT, type NamedNode } from "../node-reader.ts";
import { readBody } from "./rules.ts";

const KEYS = [...TIMER_KEYS, ...EFFECT_KEYS];

/** Declares a timer, and returns what compiles its rule once every name is known. */
export function declareTimer(draft: WorldDraft, { key, value }: NamedNode): () => Timer {
  const { read } = draft;
  const fields = read.fields(value, "a timer", KEYS);
  const turns = read.number(read.required(fields, "turns", key, "a timer"), 1, LIMIT) ?? 1;
  const cell = draft.newCell(read.truth(fields.get("running")) ? turns : 0);
  const reset = read.truth(fields.get("repeats")) ? turns : 0;
  draft.timerNames.declare(key, { cell, turns });
  return () => {
    const id = idOf(key);
    const body = readBody(draft, fields, `timer: ${id}`, key);
    const rule = draft.rules.push({ triggers: [], exceptions: [], ...body }) - 1;
    return { id, cell, reset, rule };
  };
}
