import type { World } from "@parlor/core/adventure";
import { type Hint, NONE, ROOM_CELL } from "@parlor/core/adventure/internal";
import {
  declareCounter,
  declareEnding,
  declareFlags,
  declarePoints,
  declareRoom,
  declareScenery,
  declareThing,
} from "./declare.ts";
import type { Diagnostics } from "./diagnostics.ts";
import { WorldDraft } from "./draft.ts";
import { HINT_KEYS, WORLD_KEYS, type WorldKey } from "./keys.ts";
import type { NameTable } from "./names.ts";
import { type Fields, LIMIT, type NamedNode } from "./node-reader.ts";
import { checkDoors, linkExits } from "./objects/exits.ts";
import { placeThings } from "./objects/places.ts";
import { compileRoom } from "./objects/rooms.ts";
import { compileThing, markTwins } from "./objects/things.ts";
import { fitParts } from "./objects/traits.ts";
import { readGuard } from "./rules/conditions.ts";
import { Grammar } from "./rules/grammar.ts";
import { RuleTable } from "./rules/rules.ts";
import { declareTimer } from "./rules/timers.ts";
import { readVerbs } from "./rules/verbs.ts";
import { readText, readTexts } from "./text.ts";
import { isBlank, type Node } from "./yaml/tree.ts";

/**
 * The tables mean something only if the report stays clean. Ordinals and cells are given out in
 * the order of the steps here, and saves hold them, so that order must not change.
 */
export function compile(root: Node, report: Diagnostics): World {
  const draft = new WorldDraft(report);
  const { read } = draft;
  const file = read.fields(root, "a world", WORLD_KEYS);
  const isLost = (key: WorldKey): boolean => {
    const node = file.get(key);
    return node ? node.kind !== "mapping" && !isBlank(node) : file.isDoubtful;
  };
  const section = (key: WorldKey, names: NameTable<unknown>): NamedNode[] => {
    names.isPartial = isLost(key);
    return read.named(file.get(key), `${key} by name`);
  };

  for (const entry of section("rooms", draft.roomNames)) declareRoom(draft, entry);
  for (const entry of section("things", draft.thingNames)) declareThing(draft, entry);
  for (const room of draft.rooms) declareScenery(draft, room);
  draft.flagNames.isPartial = file.isDoubtful && !file.has("flags");
  declareFlags(draft, file.get("flags"));
  for (const entry of section("counters", draft.counterNames)) declareCounter(draft, entry);
  const timers = section("timers", draft.timerNames).map((entry) => declareTimer(draft, entry));
  for (const entry of section("points", draft.awardNames)) declarePoints(draft, entry);
  const lastWords = section("endings", draft.endingNames).map((entry) =>
    declareEnding(draft, entry),
  );
  layOut(draft, file, root);

  const ruleTable = new RuleTable(
    draft,
    new Grammar(readVerbs(draft, file.get("verbs")), isLost("verbs")),
  );
  for (const node of read.items(file.get("rules"))) ruleTable.addRule(node);
  const things = draft.things.map((thing) =>
    compileThing(draft, thing, ruleTable.addTopics(thing)),
  );
  for (const thing of draft.things) ruleTable.addThingReplies(thing);
  for (const room of draft.rooms) ruleTable.addRoomReplies(room);
  const rooms = draft.rooms.map((room) => compileRoom(draft, room));

  return {
    title: read.line(file.get("title")) ?? "Untitled",
    author: read.line(file.get("author")),
    intro: readText(draft, file.get("intro")),
    carryLimit: read.number(file.get("carry"), 1, LIMIT),
    timers: timers.map((compileTimer) => compileTimer()),
    hints: read.items(file.get("hints")).map((node) => readHint(draft, node)),
    endings: draft.endings.map((ending, index) => ({
      ...ending,
      text: readText(draft, lastWords[index]),
    })),
    // By now every test has been read, and has asked for the cells that it needs.
    rooms: rooms.map((room, index) => ({
      ...room,
      visitedCell: draft.rooms[index]?.visitedCell ?? NONE,
    })),
    cells: draft.cells,
    things: markTwins(things),
    verbs: ruleTable.verbs,
    subjects: [...draft.subjects.keys()],
    rules: draft.rules,
    everyTurn: ruleTable.everyTurn,
    awards: draft.awards,
  };
}

/** Joins the rooms, and puts the player and the things where they start. */
function layOut(draft: WorldDraft, file: Fields<WorldKey>, root: Node): void {
  if (draft.rooms.length === 0 && !draft.roomNames.isPartial) {
    draft.report.add(
      file.get("rooms") ?? root,
      "a room",
      "a world needs 'rooms', with at least one",
    );
    draft.roomNames.isPartial = true;
  }
  draft.start = draft.roomNames.find(file.get("start"))?.ordinal ?? 0;
  draft.cells[ROOM_CELL] = draft.start;
  for (const room of draft.rooms) linkExits(draft, room);
  for (const room of draft.rooms) checkDoors(draft, room);
  for (const thing of draft.things) fitParts(draft, thing);
  placeThings(draft);
}

function readHint(draft: WorldDraft, node: Node): Hint {
  const fields = draft.read.fields(node, "a hint", HINT_KEYS);
  const list = draft.read.required(fields, "nudges", node, "a hint");
  const nudges = list ? readTexts(draft, list) : [];
  if (list && nudges.length === 0)
    draft.report.add(list, "text", "a hint needs at least one nudge");
  return { test: readGuard(draft, fields, "elsewhere"), nudges };
}
