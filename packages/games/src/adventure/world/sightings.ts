import type { World } from "@parlor/core/adventure";
import { DIRECTIONS, entry, type Scenery, type Sighting } from "@parlor/core/adventure/internal";
import { definite, indefinite, listed } from "@parlor/parsers/adventure/internal";
import { capitalise } from "../../passage.ts";

/** "The lamp is" or "The boots are". */
export function subjectAndVerb(world: World, ordinal: number, is = "is", are = "are"): string {
  const thing = entry(world.things, ordinal);
  const isPlural = thing.pronoun === "them" && !(thing.isPerson && thing.article !== "some");
  return `${capitalise(definite(thing))} ${isPlural ? are : is}`;
}

function mention(world: World, { thing, isWorn, isOpen, isOn }: Sighting): string {
  const known = entry(world.things, thing);
  const notes = [
    isWorn && "worn",
    isOpen === false && "closed",
    isOn === true && (known.isLight ? "lit" : "on"),
  ].filter((note) => note !== false);
  return indefinite(known) + (notes.length > 0 ? ` (${notes.join(", ")})` : "");
}

export const mentions = (world: World, sightings: readonly Sighting[]): string =>
  listed(sightings.map((sighting) => mention(world, sighting)));

/** A sentence for what is in or on it, and one for what is in or on each of those. */
export function contentsOf(world: World, { thing, contents }: Sighting): string[] {
  const [first] = contents;
  if (!first) return [];
  const holder = entry(world.things, thing);
  const isPlural = contents.length > 1 || entry(world.things, first.thing).pronoun === "them";
  const where = `${holder.holds === "on" ? "On" : "In"} ${definite(holder)}`;
  return [
    `${where} ${isPlural ? "are" : "is"} ${mentions(world, contents)}.`,
    ...contents.flatMap((content) => contentsOf(world, content)),
  ];
}

export const wordExits = (exits: readonly number[]): string =>
  exits.length === 0
    ? "There is no obvious way out."
    : `You can go ${listed(
        exits.map((direction) => entry(DIRECTIONS, direction)),
        "or",
      )}.`;

/** The paragraphs under a room's heading. */
export function wordScenery(world: World, scenery: Scenery): string[] {
  const things = [
    ...(scenery.listed.length > 0 ? [`You can see ${mentions(world, scenery.listed)} here.`] : []),
    ...[...scenery.listed, ...scenery.holders].flatMap((holder) => contentsOf(world, holder)),
  ];
  return [scenery.description, ...scenery.notices, things.join(" ")];
}

export function wordInventory(world: World, sightings: readonly Sighting[]): string {
  if (sightings.length === 0) return "You are carrying nothing.";
  const contents = sightings.flatMap((holder) => contentsOf(world, holder));
  return [`You have ${mentions(world, sightings)}.`, ...contents].join(" ");
}

export function wordExamined(world: World, text: string, sighting: Sighting): string {
  const { thing, isOpen, isOn } = sighting;
  const subject = subjectAndVerb(world, thing);
  const facts = [
    ...(isOpen === null ? [] : [`${subject} ${isOpen ? "open" : "closed"}.`]),
    ...(isOn === null ? [] : [`${subject} ${isOn ? "on" : "off"}.`]),
    ...contentsOf(world, sighting),
  ];
  const sentences = [text, ...facts].filter((sentence) => sentence !== "");
  const name = definite(entry(world.things, thing));
  return sentences.join(" ") || `You see nothing special about ${name}.`;
}

export function wordSearched(world: World, sighting: Sighting): string {
  const thing = entry(world.things, sighting.thing);
  if (thing.holds === null) return "You find nothing of interest.";
  if (sighting.isOpen === false) return `${subjectAndVerb(world, sighting.thing)} closed.`;
  return (
    contentsOf(world, sighting).join(" ") || `There is nothing ${thing.holds} ${definite(thing)}.`
  );
}
