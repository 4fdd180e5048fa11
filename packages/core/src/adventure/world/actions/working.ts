import { isDark } from "../conditions.ts";
import { cellAt, hasEnded, thingAt } from "../moment.ts";
import { sightingOf } from "../sight.ts";
import { balk } from "../turn.ts";
import { isLocked, isOpen } from "../whereabouts.ts";
import { NONE } from "../world.ts";
import { did, type Performer } from "./performer.ts";

// Lids, locks and switches.

export const open: Performer = (turn, deed) => {
  const { first } = deed;
  const { openCell } = thingAt(turn, first);
  if (openCell === NONE) return balk(turn, "noLid", first);
  if (isOpen(turn, first)) return balk(turn, "alreadyOpen", first);
  if (isLocked(turn, first)) return balk(turn, "locked", first);
  turn.cells[openCell] = 1;
  did(turn, deed);
  if (turn.events && !isDark(turn)) {
    turn.events.push({ kind: "revealed", sighting: sightingOf(turn, first) });
  }
  return true;
};

export const close: Performer = (turn, deed) => {
  const { openCell } = thingAt(turn, deed.first);
  if (openCell === NONE) return balk(turn, "noLid", deed.first);
  if (!isOpen(turn, deed.first)) return balk(turn, "alreadyClosed", deed.first);
  turn.cells[openCell] = 0;
  return did(turn, deed);
};

export const lock: Performer = (turn, deed, imply) => {
  const { first, second } = deed;
  const { lockCell, key } = thingAt(turn, first);
  if (lockCell === NONE) return balk(turn, "noLock", first);
  if (isLocked(turn, first)) return balk(turn, "alreadyLocked", first);
  if (second !== key) return balk(turn, "wrongKey", second);
  if (isOpen(turn, first)) imply(turn, "close", first);
  if (isOpen(turn, first) || hasEnded(turn)) return false;
  turn.cells[lockCell] = 1;
  return did(turn, deed);
};

export const unlock: Performer = (turn, deed) => {
  const { first, second } = deed;
  const { lockCell, key } = thingAt(turn, first);
  if (lockCell === NONE) return balk(turn, "noLock", first);
  if (!isLocked(turn, first)) return balk(turn, "alreadyUnlocked", first);
  if (second !== key) return balk(turn, "wrongKey", second);
  turn.cells[lockCell] = 0;
  return did(turn, deed);
};

const switchTo =
  (setting: 0 | 1): Performer =>
  (turn, deed) => {
    const { switchCell } = thingAt(turn, deed.first);
    if (switchCell === NONE) return balk(turn, "noSwitch", deed.first);
    if (cellAt(turn, switchCell) === setting) {
      return balk(turn, setting === 1 ? "alreadyOn" : "alreadyOff", deed.first);
    }
    turn.cells[switchCell] = setting;
    return did(turn, deed);
  };

export const switchOn: Performer = switchTo(1);
export const switchOff: Performer = switchTo(0);
