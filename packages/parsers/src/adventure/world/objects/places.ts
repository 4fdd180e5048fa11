import { CARRIED, HERE, NOWHERE, type Place, SPREAD, WORN } from "@parlor/core/adventure/internal";
import { quoted } from "../diagnostics.ts";
import type { ThingDraft, WorldDraft } from "../draft.ts";
import { MAX_DEPTH, type Node, nameOf } from "../yaml/tree.ts";
import { canHold } from "./traits.ts";

const SPECIAL: ReadonlyMap<string, Place> = new Map([
  ["player", CARRIED],
  ["here", HERE],
  ["nowhere", NOWHERE],
]);

/** A place for a thing to be. */
export function readPlace(draft: WorldDraft, node: Node, thing: ThingDraft | null): Place | null {
  const scalar = draft.read.scalar(node, "a room, a thing or 'player'");
  if (!scalar) return null;
  const place = SPECIAL.get(nameOf(scalar.text)) ?? draft.roomNames.get(scalar.text)?.ordinal;
  if (place !== undefined) return place;
  if (!draft.isThing(scalar.text)) {
    if (draft.thingNames.isPartial) return null;
    const others = (): string[] => [...draft.thingNames.all(), ...SPECIAL.keys()];
    return draft.roomNames.missing(scalar, "room or thing", others);
  }
  const holder = draft.thing(scalar);
  if (!holder) return null;
  if (holder === thing) return draft.unfit(holder, scalar, "cannot be inside itself");
  if (canHold(holder)) return draft.rooms.length + holder.ordinal;
  return draft.unfit(holder, scalar, "cannot hold things; make it a 'container' or a 'supporter'");
}

const placeNode = ({ fields }: ThingDraft): Node | undefined =>
  fields.get("in") ?? fields.get("on");

function startingPlace(draft: WorldDraft, thing: ThingDraft): Place | null {
  const node = placeNode(thing);
  const isWorn = thing.traits.has("worn");
  if (!node) return thing.isDoor ? SPREAD : isWorn ? WORN : NOWHERE;
  if (thing.isDoor) return draft.unfit(thing, node, "is a door, so its exits say where it is");
  const second = thing.fields.has("in") && thing.fields.get("on");
  if (second) return draft.unfit(thing, second, "has both 'in' and 'on', and can have only one");
  const [name, ...others] = draft.read.names(node, "a room, a thing or 'player'");
  if (!name) return null;
  if (others.length > 0) return spread(draft, thing, node);
  const place = readPlace(draft, name, thing);
  if (place === HERE)
    return draft.report.add(name, "a place", "nothing can start 'here'; name a room");
  if (!isWorn || place === null) return place;
  return place === CARRIED ? WORN : draft.unfit(thing, name, "is worn, so it starts on the player");
}

function spread(draft: WorldDraft, thing: ThingDraft, node: Node): Place | null {
  for (const room of draft.roomNames.findEach(node)) thing.rooms.add(room.ordinal);
  if (thing.traits.has("scenery")) return SPREAD;
  return draft.unfit(thing, node, "can be in several rooms only if it is 'scenery'");
}

export function placeThings(draft: WorldDraft): void {
  for (const thing of draft.things) {
    if (!thing.scenery) draft.cells[thing.placeCell] = startingPlace(draft, thing) ?? NOWHERE;
  }
  refuseCycles(draft);
  refuseDeepNests(draft);
}

const holderOf = (draft: WorldDraft, thing: ThingDraft): ThingDraft | undefined =>
  draft.things[(draft.cells[thing.placeCell] ?? NOWHERE) - draft.rooms.length];

/** Looking at a room walks down every nest of things, and up from each thing in it. */
function refuseDeepNests(draft: WorldDraft): void {
  for (const thing of draft.things) {
    let outermost = holderOf(draft, thing);
    for (let depth = 0; outermost && depth < MAX_DEPTH; depth++) {
      outermost = holderOf(draft, outermost);
    }
    // Only the first thing to go too deep is blamed, and none that is in a cycle.
    if (!outermost || holderOf(draft, outermost)) continue;
    const message = `${quoted(thing.key.text)} is inside more than ${MAX_DEPTH} things`;
    draft.report.add(placeNode(thing) ?? thing.key, "a place", message);
  }
}

function refuseCycles(draft: WorldDraft): void {
  const reachedFrom = new Map<ThingDraft, ThingDraft>();
  for (const origin of draft.things) {
    let thing: ThingDraft | undefined = origin;
    while (thing && !reachedFrom.has(thing)) {
      reachedFrom.set(thing, origin);
      thing = holderOf(draft, thing);
    }
    if (!thing || reachedFrom.get(thing) !== origin) continue;
    const holder = quoted(holderOf(draft, thing)?.key.text ?? "");
    const message = `${quoted(thing.key.text)} is inside itself, by way of ${holder}`;
    draft.report.add(placeNode(thing) ?? thing.key, "a place", message);
  }
}
