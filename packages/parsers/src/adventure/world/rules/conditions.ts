import { CARRIED, HERE, ROOM_CELL, SPREAD, type Test, WORN } from "@parlor/core/adventure/internal";
import type { ThingDraft, WorldDraft } from "../draft.ts";
import { CONDITION_KEYS, type ConditionKey, RANGE_KEYS } from "../keys.ts";
import { LIMIT, type NamedNode } from "../node-reader.ts";
import { readPlace } from "../objects/places.ts";
import { isWearable, type ThingPart, thingsWith } from "../objects/traits.ts";
import { isBlank, type Node } from "../yaml/tree.ts";
import { all, any, between, chance, not } from "./logic.ts";

/** Where conditions are written, which decides whether they may ask about chance and darkness. */
type ConditionSite = "rule" | "darkness" | "elsewhere";

const HIGHEST_SCORE = Number.MAX_SAFE_INTEGER;

/** The `if` and `unless` of a rule, an exit, a hint or a piece of text. */
export function readGuard(
  draft: WorldDraft,
  fields: ReadonlyMap<string, Node>,
  setting: ConditionSite,
): Test {
  const [wanted, unwanted] = [fields.get("if"), fields.get("unless")];
  const tests = wanted ? [readConditions(draft, wanted, setting)] : [];
  if (unwanted) tests.push(not(readConditions(draft, unwanted, setting)));
  return all(tests);
}

export const readConditions = (draft: WorldDraft, node: Node, setting: ConditionSite): Test =>
  all(readEach(draft, node, setting));

/** A test for each item of a list, or for each key of a mapping. */
function readEach(draft: WorldDraft, node: Node, setting: ConditionSite): Test[] {
  const isEmpty =
    isBlank(node) ||
    (node.kind === "list" && node.items.length === 0) ||
    (node.kind === "mapping" && node.entries.length === 0);
  if (isEmpty) draft.report.add(node, "conditions", "expected conditions, but found none");
  else if (node.kind === "list")
    return node.items.map((item) => readConditions(draft, item, setting));
  else if (node.kind === "scalar") draft.read.wrong(node, "conditions, such as '{ flag: NAME }'");
  if (node.kind !== "mapping") return [];
  const fields = draft.read.fields(node, "a condition", CONDITION_KEYS);
  return [...fields].map(([key, value]) => CONDITIONS[key](draft, value, setting));
}

type Condition = (draft: WorldDraft, node: Node, setting: ConditionSite) => Test;

const ofPart =
  (part: ThingPart, value: number): Condition =>
  (draft, node) =>
    all(thingsWith(draft, node, part).map((thing) => between(thing[part], value)));

const ofThings =
  (test: (thing: ThingDraft, draft: WorldDraft, name: Node) => Test): Condition =>
  (draft, node) =>
    all(
      draft.read.names(node, "the thing's name").flatMap((name) => {
        const thing = draft.thing(name);
        return thing ? test(thing, draft, name) : [];
      }),
    );

const CONDITIONS: Readonly<Record<ConditionKey, Condition>> = {
  at: (draft, node) =>
    any(draft.roomNames.findEach(node).map((room) => between(ROOM_CELL, room.ordinal))),
  visited: (draft, node) =>
    all(draft.roomNames.findEach(node).map((room) => between(draft.visitedCell(room), 1))),
  has: ofThings((thing) => ({ kind: "has", thing: thing.ordinal })),
  near: ofThings((thing) => ({ kind: "near", thing: thing.ordinal })),
  wearing: ofThings((thing, draft, name) => {
    if (!isWearable(thing)) draft.unfit(thing, name, "cannot be worn; make it 'wearable'");
    return between(thing.placeCell, WORN);
  }),
  in: (draft, node) =>
    all(draft.read.pairs(node, "{ THING: PLACE }").flatMap((entry) => isIn(draft, entry) ?? [])),
  open: ofPart("openCell", 1),
  closed: ofPart("openCell", 0),
  locked: ofPart("lockCell", 1),
  unlocked: ofPart("lockCell", 0),
  on: ofPart("switchCell", 1),
  off: ofPart("switchCell", 0),
  flag: (draft, node) => all(draft.flagNames.findEach(node).map((cell) => between(cell, 1))),
  running: (draft, node) =>
    all(draft.timerNames.findEach(node).map(({ cell, turns }) => between(cell, 1, turns))),
  count: (draft, node) =>
    all(
      draft.read.pairs(node, "{ COUNTER: NUMBER }").flatMap(({ key, value }) => {
        const counter = draft.counterNames.find(key);
        const [min, max] = readRange(draft, value, counter?.min ?? -LIMIT, counter?.max ?? LIMIT);
        return counter ? between(counter.cell, min, max) : [];
      }),
    ),
  score: (draft, node) => {
    const [min, max] = readRange(draft, node, 0, HIGHEST_SCORE);
    return { kind: "score", min, max };
  },
  dark: (draft, node, setting) => {
    if (setting === "darkness") {
      draft.report.add(node, "another condition", "a room's darkness cannot depend on 'dark'");
    }
    return draft.read.truth(node) ? { kind: "dark" } : not({ kind: "dark" });
  },
  chance: (draft, node, setting) => {
    if (setting !== "rule") {
      const message = "'chance' works only in the conditions of a rule, a topic or a timer";
      draft.report.add(node, "another condition", message);
    }
    return chance(draft.read.number(node, 0, 100) ?? 0);
  },
  not: (draft, node, setting) => not(readConditions(draft, node, setting)),
  any: (draft, node, setting) => any(readEach(draft, node, setting)),
  all: readConditions,
};

function isIn(draft: WorldDraft, { key, value }: NamedNode): Test | null {
  const thing = draft.thing(key);
  const place = readPlace(draft, value, thing);
  if (place === HERE) {
    return draft.report.add(value, "a place", "'here' is only for 'move'; to test it, use 'near'");
  }
  if (!thing || place === null) return null;
  if (place === CARRIED) return between(thing.placeCell, WORN, CARRIED);
  const isThere = between(thing.placeCell, place);
  return thing.rooms.has(place) ? any([between(thing.placeCell, SPREAD), isThere]) : isThere;
}

function readRange(draft: WorldDraft, node: Node, least: number, most: number): [number, number] {
  const { read } = draft;
  if (node.kind !== "mapping" || node.entries.length === 0) {
    const exact = read.number(node, least, most) ?? least;
    return [exact, exact];
  }
  const fields = read.fields(node, "a range", RANGE_KEYS);
  const min = read.number(fields.get("min"), least, most) ?? least;
  return [min, read.number(fields.get("max"), min, most) ?? most];
}
