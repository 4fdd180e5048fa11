import {
  CARRIED,
  cellAt,
  has,
  holderAt,
  inside,
  isLocked,
  isOnPlayer,
  isOpen,
  NONE,
  placeOf,
  type Slot,
  type Verb,
  WORN,
} from "@parlor/core/adventure/internal";
import { match, P } from "ts-pattern";
import { type CommandContext, thingIn } from "./context.ts";

// What a player most likely means. It goes only by what they could know.

export const wantsPerson = ({ id }: Verb, slot: Slot): boolean =>
  slot === "first" ? id === "ask" || id === "talk" : id === "give" || id === "show";

export const wantsKey = ({ action }: Verb, slot: Slot): boolean =>
  slot === "second" && (action === "lock" || action === "unlock");

export function makesSense(
  context: CommandContext,
  verb: Verb,
  slot: Slot,
  ordinal: number,
): boolean {
  const { moment } = context;
  const thing = thingIn(context, ordinal);
  const place = placeOf(moment, ordinal);
  if (wantsPerson(verb, slot)) return thing.isPerson;
  if (wantsKey(verb, slot)) {
    return has(moment, ordinal) && moment.world.things.some(({ key }) => key === ordinal);
  }
  return match([verb.action, slot])
    .with(["take", "first"], () => !isOnPlayer(place) && !thing.isFixed)
    .with(["take", "second"], () => thing.holds !== null)
    .with([P.union("drop", "putIn", "putOn"), "first"], () => isOnPlayer(place))
    .with(["putIn", "second"], () => thing.holds === "in")
    .with(["putOn", "second"], () => thing.holds === "on")
    .with(["wear", P._], () => thing.isWearable && place !== WORN)
    .with(["takeOff", P._], () => place === WORN)
    .with(["open", P._], () => !isOpen(moment, ordinal))
    .with(["close", P._], () => thing.openCell !== NONE && isOpen(moment, ordinal))
    .with(["lock", P._], () => thing.lockCell !== NONE && !isLocked(moment, ordinal))
    .with(["unlock", P._], () => isLocked(moment, ordinal))
    .with(["switchOn", P._], () => cellAt(moment, thing.switchCell) === 0)
    .with(["switchOff", P._], () => cellAt(moment, thing.switchCell) === 1)
    .with(["eat", P._], () => thing.isEdible)
    .with(["read", P._], () => thing.writing.length > 0)
    .with(["search", P._], () => thing.holds !== null)
    .otherwise(() => verb.held === slot && has(moment, ordinal));
}

/** What "all" stands for, or `null` for a verb that it does not suit. */
export function allFor(context: CommandContext, verb: Verb, second: number): number[] | null {
  const { moment, scope } = context;
  const isCarried = (thing: number): boolean => placeOf(moment, thing) === CARRIED;
  const isLoose = (thing: number): boolean => !thingIn(context, thing).isFixed;
  const isTakeable = (thing: number): boolean => {
    const place = placeOf(moment, thing);
    if (second !== NONE) return place === inside(moment.world, second);
    const holder = holderAt(moment.world, place);
    // What is in a basket comes with the basket.
    return !has(moment, thing) && (holder === NONE || !isLoose(holder));
  };
  return match(verb.action)
    .with("take", () => scope.filter((thing) => isLoose(thing) && isTakeable(thing)))
    .with("drop", "putIn", "putOn", () => scope.filter((one) => one !== second && isCarried(one)))
    .with("examine", () => scope.filter((thing) => !thingIn(context, thing).isScenery))
    .with("wear", "takeOff", "open", "close", "eat", () =>
      scope.filter((thing) => makesSense(context, verb, "first", thing)),
    )
    .otherwise(() => null);
}
