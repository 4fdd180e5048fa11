import { cellAt, type Moment, thingAt } from "./cells.ts";
import { CARRIED, NONE, type Place, ROOM_CELL, SPREAD, WORN, type World } from "./world.ts";

export const placeOf = (moment: Moment, thing: number): Place =>
  cellAt(moment, thingAt(moment, thing).placeCell);

export const inside = (world: World, holder: number): Place => world.rooms.length + holder;

/** The thing that a place is in or on, or `NONE`. */
export const holderAt = (world: World, place: Place): number =>
  place >= world.rooms.length ? place - world.rooms.length : NONE;

export const isOnPlayer = (place: Place): boolean => place === CARRIED || place === WORN;

/** What has no lid is always open. */
export const isOpen = (moment: Moment, thing: number): boolean =>
  cellAt(moment, thingAt(moment, thing).openCell) !== 0;

export const isLocked = (moment: Moment, thing: number): boolean =>
  cellAt(moment, thingAt(moment, thing).lockCell) === 1;

export const isShining = (moment: Moment, thing: number): boolean =>
  thingAt(moment, thing).isLight && cellAt(moment, thingAt(moment, thing).switchCell) !== 0;

export const showsContents = (moment: Moment, holder: number): boolean =>
  thingAt(moment, holder).holds !== null && isOpen(moment, holder);

/** Whether `place` is in or on `holder`, however deep. */
export function isWithin(moment: Moment, place: Place, holder: number): boolean {
  let around = holderAt(moment.world, place);
  while (around !== NONE && around !== holder) {
    around = holderAt(moment.world, placeOf(moment, around));
  }
  return around !== NONE;
}

export function has(moment: Moment, thing: number): boolean {
  let place = placeOf(moment, thing);
  while (place >= moment.world.rooms.length) place = placeOf(moment, holderAt(moment.world, place));
  return isOnPlayer(place);
}

/** Whether it would be in sight, given light. */
export function isNear(moment: Moment, thing: number): boolean {
  let outermost = thing;
  let place = placeOf(moment, thing);
  while (place >= moment.world.rooms.length) {
    outermost = holderAt(moment.world, place);
    if (!showsContents(moment, outermost)) return false;
    place = placeOf(moment, outermost);
  }
  const room = cellAt(moment, ROOM_CELL);
  if (place === SPREAD) return thingAt(moment, outermost).rooms.includes(room);
  return place === room || isOnPlayer(place);
}

export function thingsAt(moment: Moment, place: Place): number[] {
  const found: number[] = [];
  for (let thing = 0; thing < moment.world.things.length; thing++) {
    if (placeOf(moment, thing) === place) found.push(thing);
  }
  return found;
}
