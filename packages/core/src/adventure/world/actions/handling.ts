import { isDark } from "../conditions.ts";
import { cellAt, hasEnded, thingAt } from "../moment.ts";
import { balk, type Turn } from "../turn.ts";
import {
  has,
  inside,
  isNear,
  isOnPlayer,
  isOpen,
  isWithin,
  placeOf,
  thingsAt,
} from "../whereabouts.ts";
import { CARRIED, type Deed, NONE, NOWHERE, type Place, ROOM_CELL, WORN } from "../world.ts";
import { did, type Imply, type Performer } from "./performer.ts";

function shift(turn: Turn, deed: Deed, place: Place): true {
  turn.cells[thingAt(turn, deed.first).placeCell] = place;
  return did(turn, deed);
}

function areHandsFull(turn: Turn): boolean {
  const limit = turn.world.carryLimit;
  return limit !== null && thingsAt(turn, CARRIED).length >= limit;
}

export const take: Performer = (turn, deed) => {
  const { first, second } = deed;
  const { isPerson, isFixed } = thingAt(turn, first);
  const place = placeOf(turn, first);
  if (second !== NONE && !isWithin(turn, place, second)) return balk(turn, "notThere", first);
  if (isOnPlayer(place)) return balk(turn, "alreadyHeld", first);
  if (isFixed) return balk(turn, isPerson ? "person" : "fixed", first);
  return areHandsFull(turn) ? balk(turn, "handsFull") : shift(turn, deed, CARRIED);
};

/** Readies a thing to leave the player, by taking it off if need be. */
function letGo(turn: Turn, thing: number, imply: Imply): boolean {
  if (!has(turn, thing)) return balk(turn, "notHeld", thing);
  if (thingAt(turn, thing).isKept) return balk(turn, "kept", thing);
  if (placeOf(turn, thing) !== WORN) return true;
  imply(turn, "takeOff", thing);
  return placeOf(turn, thing) === CARRIED && !hasEnded(turn);
}

// What is dropped in the dark could not be picked up again, and that would be a silent dead end.
export const drop: Performer = (turn, deed, imply) => {
  if (isDark(turn)) return balk(turn, "tooDarkToDrop", deed.first);
  return letGo(turn, deed.first, imply) && shift(turn, deed, cellAt(turn, ROOM_CELL));
};

const put =
  (how: "in" | "on"): Performer =>
  (turn, deed, imply) => {
    const { first, second } = deed;
    const place = inside(turn.world, second);
    if (thingAt(turn, second).holds !== how) {
      return balk(turn, how === "in" ? "noContainer" : "noSupporter", second);
    }
    if (isWithin(turn, place, first)) return balk(turn, "insideItself", first);
    if (thingAt(turn, first).isFixed && !has(turn, first)) return balk(turn, "fixed", first);
    if (!letGo(turn, first, imply)) return false;
    if (!isOpen(turn, second)) imply(turn, "open", second);
    const isReady = isOpen(turn, second) && isNear(turn, second);
    const canGoIn = isReady && has(turn, first) && !isWithin(turn, place, first);
    return canGoIn && !hasEnded(turn) && shift(turn, deed, place);
  };

export const putIn: Performer = put("in");
export const putOn: Performer = put("on");

export const wear: Performer = (turn, deed) => {
  const place = placeOf(turn, deed.first);
  if (!thingAt(turn, deed.first).isWearable) return balk(turn, "unwearable", deed.first);
  if (place === WORN) return balk(turn, "alreadyWorn", deed.first);
  return place === CARRIED ? shift(turn, deed, WORN) : balk(turn, "fixed", deed.first);
};

export const takeOff: Performer = (turn, deed) => {
  if (placeOf(turn, deed.first) !== WORN) return balk(turn, "notWorn", deed.first);
  return areHandsFull(turn) ? balk(turn, "handsFull") : shift(turn, deed, CARRIED);
};

export const eat: Performer = (turn, deed) =>
  thingAt(turn, deed.first).isEdible
    ? shift(turn, deed, NOWHERE)
    : balk(turn, "inedible", deed.first);
