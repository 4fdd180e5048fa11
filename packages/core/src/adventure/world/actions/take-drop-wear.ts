import { cellAt, hasEnded, thingAt } from "../cells.ts";
import { isDark } from "../conditions.ts";
import {
  has,
  inside,
  isNear,
  isOnPlayer,
  isOpen,
  isWithin,
  placeOf,
  thingsAt,
} from "../locations.ts";
import { failWith, type WorldTurn } from "../turn.ts";
import { CARRIED, type Deed, NONE, NOWHERE, type Place, ROOM_CELL, WORN } from "../world.ts";
import { type ActionHandler, did, type ImplicitAction } from "./handler.ts";

function shift(turn: WorldTurn, deed: Deed, place: Place): true {
  turn.cells[thingAt(turn, deed.first).placeCell] = place;
  return did(turn, deed);
}

function areHandsFull(turn: WorldTurn): boolean {
  const limit = turn.world.carryLimit;
  return limit !== null && thingsAt(turn, CARRIED).length >= limit;
}

export const take: ActionHandler = (turn, deed) => {
  const { first, second } = deed;
  const { isPerson, isFixed } = thingAt(turn, first);
  const place = placeOf(turn, first);
  if (second !== NONE && !isWithin(turn, place, second)) return failWith(turn, "notThere", first);
  if (isOnPlayer(place)) return failWith(turn, "alreadyHeld", first);
  if (isFixed) return failWith(turn, isPerson ? "person" : "fixed", first);
  return areHandsFull(turn) ? failWith(turn, "handsFull") : shift(turn, deed, CARRIED);
};

/** Readies a thing to leave the player, by taking it off if need be. */
function release(turn: WorldTurn, thing: number, imply: ImplicitAction): boolean {
  if (!has(turn, thing)) return failWith(turn, "notHeld", thing);
  if (thingAt(turn, thing).isKept) return failWith(turn, "kept", thing);
  if (placeOf(turn, thing) !== WORN) return true;
  imply(turn, "takeOff", thing);
  return placeOf(turn, thing) === CARRIED && !hasEnded(turn);
}

// What is dropped in the dark could not be picked up again, and that would be a silent dead end.
export const drop: ActionHandler = (turn, deed, imply) => {
  if (isDark(turn)) return failWith(turn, "tooDarkToDrop", deed.first);
  return release(turn, deed.first, imply) && shift(turn, deed, cellAt(turn, ROOM_CELL));
};

const put =
  (how: "in" | "on"): ActionHandler =>
  (turn, deed, imply) => {
    const { first, second } = deed;
    const place = inside(turn.world, second);
    if (thingAt(turn, second).holds !== how) {
      return failWith(turn, how === "in" ? "noContainer" : "noSupporter", second);
    }
    if (isWithin(turn, place, first)) return failWith(turn, "insideItself", first);
    if (thingAt(turn, first).isFixed && !has(turn, first)) return failWith(turn, "fixed", first);
    if (!release(turn, first, imply)) return false;
    if (!isOpen(turn, second)) imply(turn, "open", second);
    const isReady = isOpen(turn, second) && isNear(turn, second);
    const canGoIn = isReady && has(turn, first) && !isWithin(turn, place, first);
    return canGoIn && !hasEnded(turn) && shift(turn, deed, place);
  };

export const putIn: ActionHandler = put("in");
export const putOn: ActionHandler = put("on");

export const wear: ActionHandler = (turn, deed) => {
  const place = placeOf(turn, deed.first);
  if (!thingAt(turn, deed.first).isWearable) return failWith(turn, "unwearable", deed.first);
  if (place === WORN) return failWith(turn, "alreadyWorn", deed.first);
  return place === CARRIED ? shift(turn, deed, WORN) : failWith(turn, "fixed", deed.first);
};

export const takeOff: ActionHandler = (turn, deed) => {
  if (placeOf(turn, deed.first) !== WORN) return failWith(turn, "notWorn", deed.first);
  return areHandsFull(turn) ? failWith(turn, "handsFull") : shift(turn, deed, CARRIED);
};

export const eat: ActionHandler = (turn, deed) =>
  thingAt(turn, deed.first).isEdible
    ? shift(turn, deed, NOWHERE)
    : failWith(turn, "inedible", deed.first);
