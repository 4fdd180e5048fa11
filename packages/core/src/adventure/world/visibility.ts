import { cellAt, entry, type Moment, roomOf, thingAt } from "./cells.ts";
import { passes, spell } from "./conditions.ts";
import type { Scenery, Sighting } from "./events.ts";
import { holderAt, isNear, isOnPlayer, placeOf, showsContents } from "./locations.ts";
import { NONE, ROOM_CELL, WORN } from "./world.ts";

/** Sightings of everything near, by thing. One pass serves however many holders there are. */
function sightingsNear(moment: Moment): Map<number, Sighting> {
  const { world } = moment;
  const sightings = new Map<number, Sighting & { contents: Sighting[] }>();
  const stateOf = (cell: number): boolean | null =>
    cell === NONE ? null : cellAt(moment, cell) === 1;
  world.things.forEach(({ openCell, switchCell }, thing) => {
    if (!isNear(moment, thing)) return;
    const isWorn = placeOf(moment, thing) === WORN;
    const [isOpen, isOn] = [stateOf(openCell), stateOf(switchCell)];
    sightings.set(thing, { thing, isWorn, isOpen, isOn, contents: [] });
  });
  for (const [thing, sighting] of sightings) {
    if (thingAt(moment, thing).isScenery) continue;
    sightings.get(holderAt(world, placeOf(moment, thing)))?.contents.push(sighting);
  }
  return sightings;
}

export const sightingOf = (moment: Moment, thing: number): Sighting =>
  sightingsNear(moment).get(thing) ?? {
    thing,
    isWorn: false,
    isOpen: null,
    isOn: null,
    contents: [],
  };

export const possessions = (moment: Moment): Sighting[] =>
  [...sightingsNear(moment).values()].filter(({ thing }) => isOnPlayer(placeOf(moment, thing)));

/** A way that is shut without a word of why is a secret one. */
export const exitsInView = (moment: Moment): number[] =>
  roomOf(moment)
    .exits.filter(({ to }) => to !== NONE)
    .filter(({ test, refusal }) => refusal.length > 0 || passes(moment, test))
    .map(({ direction }) => direction);

export const topicsOnOffer = (moment: Moment, person: number): number[] => {
  const offered = thingAt(moment, person).topics.filter(
    (topic) => topic.offered !== null && passes(moment, topic.offered),
  );
  return [...new Set(offered.map(({ subjects }) => entry(subjects, 0)))];
};

function noticeOf(moment: Moment, thing: number): string {
  const { notice, placeCell, isFixed } = thingAt(moment, thing);
  const isUnmoved = cellAt(moment, placeCell) === moment.world.cells[placeCell];
  return isUnmoved || isFixed ? spell(moment, notice) : "";
}

export function sceneryOf(moment: Moment): Scenery {
  const notices: string[] = [];
  const noticed = new Set<number>();
  const sightings = [...sightingsNear(moment).values()];
  const isInRoom = (thing: number): boolean => {
    const place = placeOf(moment, thing);
    return !isOnPlayer(place) && holderAt(moment.world, place) === NONE;
  };
  for (const { thing } of sightings) {
    const notice = isOnPlayer(placeOf(moment, thing)) ? "" : noticeOf(moment, thing);
    if (notice === "") continue;
    notices.push(notice);
    noticed.add(thing);
  }
  const isListed = ({ thing }: Sighting): boolean =>
    !thingAt(moment, thing).isScenery && !noticed.has(thing);
  const pruned = (sighting: Sighting): Sighting => ({
    ...sighting,
    contents: sighting.contents.filter(isListed).map(pruned),
  });
  return {
    room: cellAt(moment, ROOM_CELL),
    description: spell(moment, roomOf(moment).description),
    notices,
    listed: sightings.filter((one) => isListed(one) && isInRoom(one.thing)).map(pruned),
    holders: sightings
      .filter((one) => !isListed(one) && showsContents(moment, one.thing))
      .map(pruned)
      .filter(({ contents }) => contents.length > 0),
    exits: exitsInView(moment),
  };
}
