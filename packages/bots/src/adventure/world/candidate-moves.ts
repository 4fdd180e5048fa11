import type { World } from "@parlor/core/adventure";
import {
  type Action,
  CARRIED,
  cellAt,
  type Deed,
  entry,
  has,
  inside,
  isLocked,
  isOnPlayer,
  isOpen,
  type Moment,
  NONE,
  placeOf,
  ROOM_CELL,
  scopeOf,
  thingsAt,
  WORN,
} from "@parlor/core/adventure/internal";
import type { WorldAnalysis } from "./analysis.ts";
import { actionOf } from "./static-analysis.ts";

/** Whether to try putting a thing down in places where no rule looks for it. */
export type MayDrop = (thing: number, moment: Moment) => boolean;

/** Drops the repeats. The number of a deed is too large for a move, but serves as a key. */
export function distinct(): { readonly deeds: Map<number, Deed>; tell(deed: Deed): void } {
  const deeds = new Map<number, Deed>();
  return { deeds, tell: (deed) => deeds.set(keyOf(deed), deed) };
}

export const keyOf = ({ verb, first, second }: Deed): number =>
  (verb * 2 ** 20 + first + 1) * 2 ** 20 + second + 1;

/**
 * Any deed left out of these, `mayDrop` aside, does just what one of them does. Of those that do the
 * same, a search keeps the first. A refused deed still passes a turn and may pick a thing up, so
 * waiting and taking come before all others.
 */
export function deedsWorthTrying(
  analysis: WorldAnalysis,
  moment: Moment,
  mayDrop: MayDrop,
): Deed[] {
  const { world, roles, waitDeed } = analysis;
  const { deeds, tell } = distinct();
  const scope = scopeOf(moment);
  const holders = scope.filter((thing) => entry(world.things, thing).holds !== null);
  const offer = (action: Action, first: number, second: number = NONE): void =>
    tell({ verb: analysis.verb(action), first, second });

  function handle(ordinal: number): void {
    const thing = entry(world.things, ordinal);
    const role = entry(roles, ordinal);
    const place = placeOf(moment, ordinal);
    if (thing.isEdible) offer("eat", ordinal);
    if (thing.isFixed && !has(moment, ordinal)) return;
    if (place === WORN && (role.isWearingNoticed || role.kind === "loose"))
      offer("takeOff", ordinal);
    if (place !== WORN && thing.isWearable && role.isWearingNoticed) offer("wear", ordinal);
    if (thing.isKept) return;

    const isFree = mayDrop(ordinal, moment);
    for (const holder of holders) {
      const isNoticed = role.noticedPlaces.has(inside(world, holder));
      if (isFree || isNoticed) offer(puttingFor(world, holder), ordinal, holder);
    }
    const isNoticedHere = role.noticedPlaces.has(cellAt(moment, ROOM_CELL));
    if (has(moment, ordinal) && (isFree || isNoticedHere)) offer("drop", ordinal);
  }

  function work(ordinal: number): void {
    const { openCell, switchCell, key } = entry(world.things, ordinal);
    if (analysis.cells.has(openCell)) offer(isOpen(moment, ordinal) ? "close" : "open", ordinal);
    if (analysis.cells.has(switchCell))
      offer(cellAt(moment, switchCell) ? "switchOff" : "switchOn", ordinal);
    // Picking the key up can set off rules, so both ways of turning it are tried unless it is in hand.
    if (!scope.includes(key)) return;
    const isInHand = isOnPlayer(placeOf(moment, key)) && !entry(roles, key).isGuarded;
    if (!isInHand || isLocked(moment, ordinal)) offer("unlock", ordinal, key);
    if (!isInHand || !isLocked(moment, ordinal)) offer("lock", ordinal, key);
  }

  const things = scope.filter((thing) => entry(roles, thing).kind !== "idle");
  if (waitDeed) tell(waitDeed);
  for (const thing of things) {
    const isPortable = !entry(world.things, thing).isFixed || has(moment, thing);
    if (isPortable && !isOnPlayer(placeOf(moment, thing))) offer("take", thing);
  }
  for (const { direction } of entry(world.rooms, cellAt(moment, ROOM_CELL)).exits)
    offer("go", direction);
  for (const thing of things) {
    handle(thing);
    work(thing);
  }
  analysis.patterns.each(moment, scope, tell);
  return [...deeds.values()];
}

/**
 * The ways to put a loose thing down that do more than let a turn pass, since they first take it,
 * take it off, open a lid or tip it out of a bag. That can beat a timer, get round a rule on taking
 * it, or set off a rule that parts it from the player.
 */
export function stowings(analysis: WorldAnalysis, moment: Moment): Deed[] {
  const { world, roles } = analysis;
  const scope = scopeOf(moment);
  const holders = scope.filter((thing) => entry(world.things, thing).holds !== null);
  const deeds: Deed[] = [];
  for (const first of scope) {
    const { kind, isGuarded } = entry(roles, first);
    if (kind !== "loose") continue;
    const place = placeOf(moment, first);
    if (place !== CARRIED && has(moment, first))
      deeds.push({ verb: analysis.verb("drop"), first, second: NONE });
    for (const second of holders) {
      if (place === CARRIED && !isGuarded && isOpen(moment, second)) continue;
      deeds.push({ verb: analysis.verb(puttingFor(world, second)), first, second });
    }
  }
  return deeds;
}

const puttingFor = (world: World, holder: number): Action =>
  entry(world.things, holder).holds === "in" ? "putIn" : "putOn";

/** Whether it works a lid that no rule cares about, over nothing that matters. */
export function worksIdleLid({ world, roles }: WorldAnalysis, moment: Moment, deed: Deed): boolean {
  const action = actionOf(world, deed);
  if (action !== "open" && action !== "close") return false;
  if (entry(roles, deed.first).isLidNoticed) return false;
  const contents = thingsAt(moment, inside(world, deed.first));
  return contents.every((thing) => entry(roles, thing).kind === "idle");
}
