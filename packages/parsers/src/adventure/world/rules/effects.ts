import { type Effect, NONE, NOWHERE } from "@parlor/core/adventure/internal";
import type { WorldDraft } from "../draft.ts";
import { EFFECT_KEYS, type EffectKey } from "../keys.ts";
import { isOneOf, LIMIT } from "../node-reader.ts";
import { readPlace } from "../objects/places.ts";
import { type ThingPart, thingsWith } from "../objects/traits.ts";
import { readText } from "../text.ts";
import { type Node, nameOf } from "../yaml/tree.ts";

export const set = (cell: number, value: number): Effect => ({ kind: "set", cell, value });

/** The effects among these fields, in the order written. `label` names any points they give. */
export const readEffects = (
  draft: WorldDraft,
  fields: ReadonlyMap<string, Node>,
  label: string,
): Effect[] =>
  [...fields].flatMap(([key, node]) =>
    isOneOf(key, EFFECT_KEYS) ? EFFECTS[key](draft, node, label) : [],
  );

type EffectInput = (draft: WorldDraft, node: Node, label: string) => Effect[];

/** Sets a part of each thing named, and clears the one that cannot be set with it. */
const ofPart =
  (part: ThingPart, value: number, cleared?: ThingPart): EffectInput =>
  (draft, node) =>
    thingsWith(draft, node, part).flatMap((thing) => {
      const change = set(thing[part], value);
      return cleared && thing[cleared] !== NONE ? [set(thing[cleared], 0), change] : [change];
    });

const EFFECTS: Readonly<Record<EffectKey, EffectInput>> = {
  say: (draft, node) => [{ kind: "say", text: readText(draft, node) }],
  set: (draft, node) => draft.flagNames.findEach(node).map((cell) => set(cell, 1)),
  clear: (draft, node) => draft.flagNames.findEach(node).map((cell) => set(cell, 0)),
  add: (draft, node) =>
    draft.read.pairs(node, "{ COUNTER: NUMBER }").flatMap(({ key, value }) => {
      const counter = draft.counterNames.find(key);
      const amount = draft.read.number(value, -LIMIT, LIMIT) ?? 0;
      return counter ? { kind: "add", ...counter, amount } : [];
    }),
  count: (draft, node) =>
    draft.read.pairs(node, "{ COUNTER: NUMBER }").flatMap(({ key, value }) => {
      const counter = draft.counterNames.find(key);
      const count = draft.read.number(value, counter?.min ?? -LIMIT, counter?.max ?? LIMIT);
      return counter ? set(counter.cell, count ?? 0) : [];
    }),
  move: (draft, node) =>
    draft.read.pairs(node, "{ THING: PLACE }").flatMap(({ key, value }) => {
      const thing = draft.thing(key);
      const place = readPlace(draft, value, thing) ?? NOWHERE;
      return thing ? { kind: "move", thing: thing.ordinal, place } : [];
    }),
  remove: (draft, node) =>
    draft.read.names(node, "the thing's name").flatMap((name) => {
      const thing = draft.thing(name);
      return thing ? { kind: "move", thing: thing.ordinal, place: NOWHERE } : [];
    }),
  open: ofPart("openCell", 1, "lockCell"),
  close: ofPart("openCell", 0),
  lock: ofPart("lockCell", 1, "openCell"),
  unlock: ofPart("lockCell", 0),
  "switch-on": ofPart("switchCell", 1),
  "switch-off": ofPart("switchCell", 0),
  go: (draft, node) => [{ kind: "go", room: draft.roomNames.find(node)?.ordinal ?? NONE }],
  start: (draft, node) =>
    draft.timerNames.findEach(node).map(({ cell, turns }) => set(cell, turns)),
  stop: (draft, node) => draft.timerNames.findEach(node).map(({ cell }) => set(cell, 0)),
  score: (draft, node, label) => [{ kind: "award", award: readAward(draft, node, label) ?? NONE }],
  end: (draft, node) => [{ kind: "end", ending: readEnding(draft, node) ?? NONE }],
  // biome-ignore lint/suspicious/noThenProperty: it is the format's word, and this is never awaited
  then: (draft, node, label) =>
    draft.read
      .items(node)
      .flatMap((item) =>
        readEffects(draft, draft.read.fields(item, "an effect", EFFECT_KEYS), label),
      ),
};

function readAward(draft: WorldDraft, node: Node, label: string): number | null {
  const scalar = draft.read.scalar(node, "a number, or a name from 'points'");
  if (!scalar) return null;
  const isNumber = /^[-+]?[\d.]+$/.test(nameOf(scalar.text));
  if (!isNumber || draft.awardNames.get(scalar.text) !== undefined) {
    return draft.awardNames.find(scalar);
  }
  return draft.newAward(label, draft.read.number(scalar, 1, LIMIT) ?? 0);
}

const READY_MADE = ["won", "lost"] as const;

function readEnding(draft: WorldDraft, node: Node): number | null {
  const scalar = draft.read.scalar(node, "'won', 'lost' or the name of an ending");
  if (!scalar) return null;
  const declared = draft.endingNames.get(scalar.text);
  if (declared !== undefined) return declared;
  const id = nameOf(scalar.text);
  if (!isOneOf(id, READY_MADE))
    return draft.endingNames.missing(scalar, "ending", () => READY_MADE);
  const ordinal = draft.endings.push({ id, result: id, text: [] }) - 1;
  draft.endingNames.declare(scalar, ordinal);
  return ordinal;
}
