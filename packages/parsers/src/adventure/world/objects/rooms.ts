import { ALWAYS, type Room, type Test } from "@parlor/core/adventure/internal";
import type { RoomDraft, WorldDraft } from "../draft.ts";
import { idOf } from "../names.ts";
import { readConditions } from "../rules/conditions.ts";
import { readText } from "../text.ts";
import type { Node } from "../yaml/tree.ts";
import { compileExits } from "./exits.ts";

const SMALL_WORDS = new Set("a an and at by for in of on or the to".split(" "));

const headingOf = (id: string): string =>
  id
    .split(" ")
    .map((word, index) =>
      index > 0 && SMALL_WORDS.has(word)
        ? word
        : word.replace(/^./u, (first) => first.toUpperCase()),
    )
    .join(" ");

function readDarkness(draft: WorldDraft, node: Node | undefined): Test | null {
  if (!node) return null;
  if (node.kind === "scalar") return draft.read.truth(node) ? ALWAYS : null;
  return readConditions(draft, node, "darkness");
}

/** All but its `visitedCell`, which a test that is still unread may ask for. */
export function compileRoom(draft: WorldDraft, room: RoomDraft): Omit<Room, "visitedCell"> {
  const { fields } = room;
  const id = idOf(room.key);
  return {
    id,
    name: draft.read.line(fields.get("name")) ?? headingOf(id),
    description: readText(draft, fields.get("description")),
    dark: readDarkness(draft, fields.get("dark")),
    exits: compileExits(draft, room),
    line: draft.report.placeOf(room.key.at).line,
  };
}
