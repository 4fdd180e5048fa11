import { type Exit, NONE } from "@parlor/core/adventure/internal";
import { DIRECTION_WORDS } from "../../vocabulary.ts";
import { quoted } from "../diagnostics.ts";
import type { ExitDraft, RoomDraft, WorldDraft } from "../draft.ts";
import { EXIT_KEYS, type ExitKey } from "../keys.ts";
import { Fields } from "../node-reader.ts";
import { readGuard } from "../rules/conditions.ts";
import { readText } from "../text.ts";
import type { Node, Scalar } from "../yaml/tree.ts";

/** Finds where a room's exits lead, and so which things are doors. */
export function linkExits(draft: WorldDraft, room: RoomDraft): void {
  const { read, report } = draft;
  for (const { name, key, value } of read.named(room.fields.get("exits"), "'direction: room'")) {
    const fields = exitFields(draft, key, value);
    const to = draft.roomNames.find(fields.get("to"));
    const door = draft.thing(fields.get("door"));
    if (door?.scenery) draft.unfit(door, key, "is a room's scenery; a door belongs in 'things'");
    if (door) {
      door.isDoor = true;
      door.rooms.add(room.ordinal).add((to ?? room).ordinal);
    }
    const direction = DIRECTION_WORDS.get(name.replace(/[- ]/, ""));
    const first = room.exits.find((exit) => exit.direction === direction);
    if (direction === undefined) report.unknown(key, "direction", () => DIRECTION_WORDS.keys());
    else if (first) read.repeated(key, first.key);
    else room.exits.push({ key, direction, to, door, fields });
  }
}

function exitFields({ read, report }: WorldDraft, key: Scalar, value: Node): Fields<ExitKey> {
  if (value.kind !== "mapping") return new Fields([["to", value]]);
  const fields = read.fields(value, "an exit", EXIT_KEYS);
  const [say, otherwise] = [fields.get("say"), fields.get("else")];
  if (!say) read.required(fields, "to", key, "an exit");
  if (say && fields.size > 1) {
    const message = "'say' stands alone, for a way that is always refused; did you mean 'else'?";
    report.add(key, "an exit", message);
  } else if (otherwise && !fields.has("if") && !fields.has("unless") && !fields.isDoubtful) {
    report.add(key, "an exit", "this exit's 'else' is never said, for it has no 'if' or 'unless'");
  }
  return fields;
}

const isDoorless = ({ fields }: ExitDraft): boolean => !fields.has("door") && !fields.isDoubtful;

/** A way back that leaves out the door would let the player walk through it while it is shut. */
export function checkDoors(draft: WorldDraft, room: RoomDraft): void {
  for (const { to, door } of room.exits) {
    if (!to || !door) continue;
    const waysBack = to.exits.filter((exit) => exit.to === room);
    const open = waysBack.find(isDoorless);
    const isAnotherWay =
      waysBack.some((exit) => exit.door === door) ||
      room.exits.some((exit) => exit.to === to && isDoorless(exit));
    if (!open || isAnotherWay) continue;
    const message = `the way here from ${quoted(room.key.text)} has the door ${quoted(door.key.text)}`;
    draft.report.add(open.key, "a door", `${message}, so this way back needs it too`);
  }
}

export const compileExits = (draft: WorldDraft, room: RoomDraft): Exit[] =>
  room.exits
    .map(({ direction, to, door, fields }) => ({
      direction,
      to: to?.ordinal ?? NONE,
      door: door?.ordinal ?? NONE,
      test: readGuard(draft, fields, "elsewhere"),
      refusal: readText(draft, fields.get("else") ?? fields.get("say")),
    }))
    .sort((one, other) => one.direction - other.direction);
