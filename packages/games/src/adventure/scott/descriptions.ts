// ScottFree keeps the room in a window of its own and redraws it freely. A transcript cannot take
// anything back, so this chooses which of a turn's sights are worth printing.

import type { ScottEvent, ScottSight } from "@parlor/core/adventure/internal";

export interface Description {
  readonly sight: ScottSight;
  /** `items` is for a change to nothing but what lies in the room. */
  readonly extent: "room" | "items";
}

/** A description that a later one may still replace. */
interface OpenDescription extends Description {
  readonly index: number;
  readonly wasAskedFor: boolean;
}

const isSameScene = (one: ScottSight, other: ScottSight): boolean =>
  one.room === other.room && one.isDark === other.isDark;

const isSameSight = (one: ScottSight, other: ScottSight): boolean =>
  isSameScene(one, other) && one.items.join() === other.items.join();

function extentOfChange(known: ScottSight | null, sight: ScottSight): Description["extent"] | null {
  if (known === null || !isSameScene(known, sight)) return "room";
  return isSameSight(known, sight) ? null : "items";
}

/** A player who has been told "O.K." needs no new list of the room's items. */
function afterShifting(known: ScottSight, item: number, isDropped: boolean): ScottSight {
  if (known.isDark) return known;
  const others = known.items.filter((other) => other !== item);
  return { ...known, items: isDropped ? [...others, item].sort((a, b) => a - b) : others };
}

const isSilent = ({ kind }: ScottEvent): boolean => kind === "timePassed" || kind === "clearScreen";

/** The descriptions to print, by the index of the event at which each belongs. */
export function chooseDescriptions(
  before: ScottSight | null,
  events: readonly ScottEvent[],
): ReadonlyMap<number, Description> {
  const chosen = new Map<number, Description>();
  let known = before;
  let draft: OpenDescription | null = null;
  let hasDescribedRoom = false;
  let isPlayersPart = true;

  function consider(sight: ScottSight, index: number, wasAskedFor: boolean): void {
    // Many games look every turn to keep the window fresh. Only the player's look forces a repeat.
    const isForced = wasAskedFor && isPlayersPart;
    const change = extentOfChange(known, sight);
    const extent = isForced && (change !== null || !hasDescribedRoom) ? "room" : change;
    known = sight;
    if (extent === null) return;
    // An occurrence often darkens a room just after it is entered. It must not be seen lit first.
    const replaced = draft?.sight.room === sight.room && draft.extent === "room" ? draft : null;
    draft = replaced ? { ...replaced, sight } : { sight, extent, index, wasAskedFor };
    chosen.set(draft.index, draft);
    hasDescribedRoom ||= extent === "room";
  }

  function pass(event: ScottEvent): void {
    if (event.kind === "timePassed") isPlayersPart = false;
    if (event.kind === "walked") known = null;
    if (known && (event.kind === "got" || event.kind === "dropped")) {
      known = afterShifting(known, event.item, event.kind === "dropped");
    }
    // A description stands once the game has dwelt on it.
    if (event.kind === "pause" || (draft?.wasAskedFor && !isSilent(event))) draft = null;
  }

  for (const [index, event] of events.entries()) {
    if (event.kind === "looked" || event.kind === "glanced") {
      consider(event.sight, index, event.kind === "looked");
    } else {
      pass(event);
    }
  }
  return chosen;
}
