import { NONE, NOWHERE, RESULTS } from "@parlor/core/adventure/internal";
import { quoted } from "./diagnostics.ts";
import { type RoomDraft, sceneryName, type ThingDraft, type WorldDraft } from "./draft.ts";
import {
  COUNTER_KEYS,
  ENDING_KEYS,
  ROOM_KEYS,
  THING_KEYS,
  type ThingKey,
  type Trait,
} from "./keys.ts";
import { idOf } from "./names.ts";
import { Fields, isOneOf, LIMIT, type NamedNode } from "./node-reader.ts";
import { readTraits } from "./objects/traits.ts";
import { MOST_NAMES, type Node, splitAtCommas } from "./yaml/tree.ts";

// The first pass gives every name its ordinal or cell. Saves hold these, so the order is fixed.

const SCENERY: ReadonlySet<Trait> = new Set(["scenery"]);

export function declareRoom(draft: WorldDraft, { key, value }: NamedNode): void {
  const fields = draft.read.fields(value, "a room", ROOM_KEYS);
  const room = { ordinal: draft.rooms.length, key, fields, exits: [], visitedCell: NONE };
  draft.rooms.push(room);
  draft.roomNames.declare(key, room);
}

type ThingDetails = Pick<ThingDraft, "key" | "fields" | "traits" | "isDoubtful" | "scenery">;

function addThing(draft: WorldDraft, particulars: ThingDetails): ThingDraft {
  const thing: ThingDraft = {
    ordinal: draft.things.length,
    rooms: new Set(),
    placeCell: draft.newCell(particulars.scenery?.room.ordinal ?? NOWHERE),
    isDoor: false,
    openCell: NONE,
    lockCell: NONE,
    switchCell: NONE,
    ...particulars,
  };
  draft.things.push(thing);
  return thing;
}

export function declareThing(draft: WorldDraft, { key, value }: NamedNode): void {
  const fields = draft.read.fields(value, "a thing", THING_KEYS);
  const read = readTraits(draft, fields.get("is"));
  const isDoubtful = read.isDoubtful || (fields.isDoubtful && !fields.has("is"));
  const thing = addThing(draft, { key, fields, traits: read.traits, isDoubtful, scenery: null });
  draft.thingNames.declare(key, thing);
  const room = draft.roomNames.keyOf(key.text);
  if (!room) return;
  const { line } = draft.report.placeOf(room.at);
  draft.report.add(key, "a new name", `${quoted(key.text)} is already a room, on line ${line}`);
}

export function declareScenery(draft: WorldDraft, room: RoomDraft): void {
  for (const entry of draft.read.named(room.fields.get("scenery"), "'name: text' for each")) {
    if (draft.things.length >= MOST_NAMES) {
      const message = `a world can have at most ${MOST_NAMES} things, counting scenery`;
      draft.report.add(entry.key, "fewer things", message);
      return;
    }
    const names = splitAtCommas(entry.key);
    const [key = entry.key] = names;
    const fields = new Fields<ThingKey>([["description", entry.value]]);
    const scenery = { room, names };
    const thing = addThing(draft, { key, fields, traits: SCENERY, isDoubtful: false, scenery });
    const name = sceneryName(key.text);
    const namesakes = draft.sceneryNames.get(name) ?? new Map<RoomDraft, ThingDraft>();
    const first = namesakes.get(room);
    if (first) draft.read.repeated(key, first.key);
    else draft.sceneryNames.set(name, namesakes.set(room, thing));
  }
}

export function declareFlags(draft: WorldDraft, node: Node | undefined): void {
  for (const item of draft.read.items(node)) {
    if (item.kind !== "scalar") draft.flagNames.isPartial = true;
    for (const name of draft.read.names(item, "a list of names")) {
      draft.flagNames.declare(name, draft.newCell(0));
    }
  }
}

export function declareCounter(draft: WorldDraft, { key, value }: NamedNode): void {
  const { read } = draft;
  const fields = read.fields(value, "a counter", COUNTER_KEYS);
  const min = fields.has("min") ? (read.number(fields.get("min"), -LIMIT, LIMIT) ?? -LIMIT) : 0;
  const max = read.number(read.required(fields, "max", key, "a counter"), min, LIMIT) ?? LIMIT;
  const nearestToZero = Math.min(Math.max(0, min), max);
  const start = read.number(fields.get("start"), min, max) ?? nearestToZero;
  draft.counterNames.declare(key, { cell: draft.newCell(start), min, max });
}

export function declarePoints(draft: WorldDraft, { key, value }: NamedNode): void {
  const points = draft.read.number(value, 1, LIMIT) ?? 0;
  draft.awardNames.declare(key, draft.newAward(idOf(key), points));
}

/** Returns the ending's text, which can be read only when every name is known. */
export function declareEnding(
  draft: WorldDraft,
  { name, key, value }: NamedNode,
): Node | undefined {
  const { read } = draft;
  const fields = read.fields(value, "an ending", ENDING_KEYS);
  const result =
    isOneOf(name, RESULTS) && !fields.has("result")
      ? name
      : read.choice(read.required(fields, "result", key, "an ending"), RESULTS);
  draft.endingNames.declare(key, draft.endings.length);
  draft.endings.push({ id: idOf(key), result: result ?? "ended", text: [] });
  return fields.get("say");
}
