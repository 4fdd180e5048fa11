import { cellAt, hasEnded, thingAt } from "../cells.ts";
import { isDark } from "../conditions.ts";
import { isLocked, isOpen } from "../locations.ts";
import { failWith } from "../turn.ts";
import { sightingOf } from "../visibility.ts";
import { NONE } from "../world.ts";
import { type ActionHandler, did } from "./handler.ts";

// Lids, locks and switches.

export const open: ActionHandler = (turn, deed) => {
  const { first } = deed;
  const { openCell } = thingAt(turn, first);
  if (openCell === NONE) return failWith(turn, "noLid", first);
  if (isOpen(turn, first)) return failWith(turn, "alreadyOpen", first);
  if (isLocked(turn, first)) return failWith(turn, "locked", first);
  turn.cells[openCell] = 1;
  did(turn, deed);
  if (turn.events && !isDark(turn)) {
    turn.events.push({ kind: "revealed", sighting: sightingOf(turn, first) });
  }
  return true;
};

export const close: ActionHandler = (turn, deed) => {
  const { openCell } = thingAt(turn, deed.first);
  if (openCell === NONE) return failWith(turn, "noLid", deed.first);
  if (!isOpen(turn, deed.first)) return failWith(turn, "alreadyClosed", deed.first);
  turn.cells[openCell] = 0;
  return did(turn, deed);
};

export const lock: ActionHandler = (turn, deed, imply) => {
  const { first, second } = deed;
  const { lockCell, key } = thingAt(turn, first);
  if (lockCell === NONE) return failWith(turn, "noLock", first);
  if (isLocked(turn, first)) return failWith(turn, "alreadyLocked", first);
  if (second !== key) return failWith(turn, "wrongKey", second);
  if (isOpen(turn, first)) imply(turn, "close", first);
  if (isOpen(turn, first) || hasEnded(turn)) return false;
  turn.cells[lockCell] = 1;
  return did(turn, deed);
};

export const unlock: ActionHandler = (turn, deed) => {
  const { first, second } = deed;
  const { lockCell, key } = thingAt(turn, first);
  if (lockCell === NONE) return failWith(turn, "noLock", first);
  if (!isLocked(turn, first)) return failWith(turn, "alreadyUnlocked", first);
  if (second !== key) return failWith(turn, "wrongKey", second);
  turn.cells[lockCell] = 0;
  return did(turn, deed);
};

const switchTo =
  (setting: 0 | 1): ActionHandler =>
  (turn, deed) => {
    const { switchCell } = thingAt(turn, deed.first);
    if (switchCell === NONE) return failWith(turn, "noSwitch", deed.first);
    if (cellAt(turn, switchCell) === setting) {
      return failWith(turn, setting === 1 ? "alreadyOn" : "alreadyOff", deed.first);
    }
    turn.cells[switchCell] = setting;
    return did(turn, deed);
  };

export const switchOn: ActionHandler = switchTo(1);
export const switchOff: ActionHandler = switchTo(0);
