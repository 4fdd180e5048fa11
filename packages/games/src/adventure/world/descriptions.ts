import type { World } from "@parlor/core/adventure";
import { entry, type Scenery, type Sighting, type Thing } from "@parlor/core/adventure/internal";
import { definite, indefinite } from "@parlor/parsers/adventure/internal";
import { capitalise, listed } from "../../text/passage.ts";
import { pluralOf, spellNumber } from "../counting.ts";

/** "The lamp is" or "The boots are". */
export function subjectAndVerb(world: World, ordinal: number, is = "is", are = "are"): string {
  const thing = entry(world.things, ordinal);
  const isPlural = thing.pronoun === "them" && !(thing.isPerson && thing.article !== "some");
  return `${capitalise(definite(thing))} ${isPlural ? are : is}`;
}

/** Such as " (worn)"; empty where there is nothing to remark. */
function notesOn(thing: Thing, { isWorn, isOpen, isOn }: Sighting): string {
  const notes = [
    isWorn && "worn",
    isOpen === false && "closed",
    isOn === true && (thing.isLight ? "lit" : "on"),
  ].filter((note) => note !== false);
  return notes.length > 0 ? ` (${notes.join(", ")})` : "";
}

/** "a coin", "two coins", or for "some beans", "two lots of beans". */
function numberOf(thing: Thing, count: number): string {
  if (count === 1) return indefinite(thing);
  const several = thing.article === "some" ? `lots of ${thing.name}` : pluralOf(thing.name);
  return `${spellNumber(count)} ${several}`;
}

/** Things that would read the same are counted together. */
function mentions(world: World, sightings: readonly Sighting[]): string {
  const kinds = new Map<string, { thing: Thing; notes: string; count: number }>();
  for (const sighting of sightings) {
    const thing = entry(world.things, sighting.thing);
    const notes = notesOn(thing, sighting);
    const alone = indefinite(thing) + notes;
    kinds.set(alone, { thing, notes, count: (kinds.get(alone)?.count ?? 0) + 1 });
  }
  return listed(
    [...kinds.values()].map(({ thing, notes, count }) => numberOf(thing, count) + notes),
  );
}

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
