import { cellAt, hasEnded, roomOf } from "../cells.ts";
import { passes } from "../conditions.ts";
import { isLocked, isNear, isOpen } from "../locations.ts";
import { arrive, failWith, say } from "../turn.ts";
import { exitsInView } from "../visibility.ts";
import { NONE, ROOM_CELL } from "../world.ts";
import type { ActionHandler } from "./handler.ts";
import { reply } from "./observing.ts";

export const go: ActionHandler = (turn, { first: direction }, imply) => {
  const from = cellAt(turn, ROOM_CELL);
  const exit = roomOf(turn).exits.find((way) => way.direction === direction);
  if (!exit || exit.to === NONE || !passes(turn, exit.test)) {
    if (exit && exit.refusal.length > 0) say(turn, exit.refusal);
    else turn.events?.push({ kind: "noWay", exits: exitsInView(turn) });
    return false;
  }

  const { door, to } = exit;
  // A door that a rule has taken away leaves the way clear.
  const isShut = (): boolean => door !== NONE && isNear(turn, door) && !isOpen(turn, door);
  if (isShut()) {
    if (isLocked(turn, door)) return failWith(turn, "locked", door);
    imply(turn, "open", door);
    if (isShut() || hasEnded(turn) || cellAt(turn, ROOM_CELL) !== from) return false;
  }
  turn.events?.push({ kind: "walked", from, direction, to });
  arrive(turn, to);
  return true;
};

export const enter: ActionHandler = (turn, deed, imply) => {
  const exit = roomOf(turn).exits.find(({ door }) => door === deed.first);
  return exit ? { action: "go", first: exit.direction } : reply(turn, deed, imply);
};
