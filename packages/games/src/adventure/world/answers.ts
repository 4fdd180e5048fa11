import type { World } from "@parlor/core/adventure";
import {
  type Action,
  type Deed,
  entry,
  NONE,
  type Obstacle,
} from "@parlor/core/adventure/internal";
import { definite } from "@parlor/parsers/adventure/internal";
import { match } from "ts-pattern";
import { subjectAndVerb } from "./descriptions.ts";

// Parlor's own answers, for whatever the author has not written one.

const nameOf = (world: World, thing: number): string =>
  thing === NONE ? "that" : definite(entry(world.things, thing));

export function wordObstacle(world: World, obstacle: Obstacle, thing: number): string {
  const name = nameOf(world, thing);
  const is = (state: string): string => `${subjectAndVerb(world, thing)} ${state}.`;
  return match(obstacle)
    .with("gone", () => "That is out of reach now.")
    .with("tooDarkToSee", () => "It is too dark to see.")
    .with("tooDarkToDrop", () => `You would never find ${name} again in the dark.`)
    .with("fixed", () => `You can't take ${name} with you.`)
    .with("person", () => `${subjectAndVerb(world, thing, "would", "would")} not care for that.`)
    .with("handsFull", () => "Your hands are full.")
    .with("alreadyHeld", () => `You already have ${name}.`)
    .with("notHeld", () => `You don't have ${name}.`)
    .with("notThere", () => is("not there"))
    .with("kept", () => `You had better hold on to ${name}.`)
    .with("noContainer", () => `You can't put things in ${name}.`)
    .with("noSupporter", () => `You can't put things on ${name}.`)
    .with("insideItself", () => "You can't put a thing in or on itself.")
    .with("alreadyThere", () => is("there already"))
    .with("unwearable", () => `You can't wear ${name}.`)
    .with("alreadyWorn", () => `You are already wearing ${name}.`)
    .with("notWorn", () => `You aren't wearing ${name}.`)
    .with("noLid", () => `You can't open or close ${name}.`)
    .with("alreadyOpen", () => is("already open"))
    .with("alreadyClosed", () => is("already closed"))
    .with("locked", () => is("locked"))
    .with("noLock", () => `There is no lock on ${name}.`)
    .with("alreadyLocked", () => is("already locked"))
    .with("alreadyUnlocked", () => is("not locked"))
    .with("wrongKey", () => `${subjectAndVerb(world, thing, "doesn't", "don't")} fit the lock.`)
    .with("noSwitch", () => `You can't turn ${name} on or off.`)
    .with("alreadyOn", () => is("already on"))
    .with("alreadyOff", () => is("already off"))
    .with("inedible", () => `You can't eat ${name}.`)
    .exhaustive();
}

export function wordDone(world: World, action: Action, first: number, second: number): string {
  const [one, other] = [nameOf(world, first), nameOf(world, second)];
  return match(action)
    .with("take", () => "Taken.")
    .with("drop", () => "Dropped.")
    .with("putIn", () => `You put ${one} in ${other}.`)
    .with("putOn", () => `You put ${one} on ${other}.`)
    .with("wear", () => `You put on ${one}.`)
    .with("takeOff", () => `You take off ${one}.`)
    .with("switchOn", () => `You turn on ${one}.`)
    .with("switchOff", () => `You turn off ${one}.`)
    .otherwise((verb) => `You ${verb} ${one}.`);
}

export function wordImplied(world: World, action: Action, thing: number): string {
  const doing = match(action)
    .with("takeOff", () => "taking off")
    .with("open", () => "opening")
    .with("close", () => "closing")
    .otherwise(() => "taking");
  return `(first ${doing} ${nameOf(world, thing)})`;
}

export function wordUnanswered(world: World, { verb, first, second }: Deed): string {
  const { id, second: secondKind } = entry(world.verbs, verb);
  const listener = secondKind === "thing" ? second : first;
  const isPerson = listener !== NONE && entry(world.things, listener).isPerson;
  const heard = (does: string, doPlural: string, rest: string): string =>
    isPerson ? `${subjectAndVerb(world, listener, does, doPlural)} ${rest}.` : "There is no reply.";
  return match(id)
    .with("give", "show", () => heard("is", "are", "not interested"))
    .with("ask", () => heard("has", "have", "nothing to say about that"))
    .with("talk", () => heard("has", "have", "nothing to say just now"))
    .with("say", () => "Your words hang in the air.")
    .with("wait", () => "Time passes.")
    .with("use", () => `You will have to say how to use ${nameOf(world, first)}.`)
    .with("enter", () => `You can't go into ${nameOf(world, first)}.`)
    .with("touch", () => "You feel nothing unexpected.")
    .with("smell", () => "You smell nothing unexpected.")
    .with("listen", () => "You hear nothing unexpected.")
    .with("taste", "drink", () => "You think better of it.")
    .with("look-under", () => "You find nothing of interest.")
    .with("climb", () => "Climbing that would get you nowhere.")
    .with("sit", "sleep", () => "This is no time to rest.")
    .with("knock", () => "Nobody answers.")
    .with("attack", () => "That would not help.")
    .with("throw", () => `You decide to hold on to ${nameOf(world, first)}.`)
    .with("jump", () => "You jump, and come down again.")
    .with("sing", () => "You sing a line or two.")
    .otherwise(() => "Nothing happens.");
}
