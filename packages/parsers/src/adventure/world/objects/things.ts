import { entry, NONE, type Pronoun, type Thing, type Topic } from "@parlor/core/adventure/internal";
import { wordsOf } from "../../vocabulary.ts";
import type { ThingDraft, WorldDraft } from "../draft.ts";
import { idOf, withoutArticle } from "../names.ts";
import { readText } from "../text.ts";
import { isPerson, isWearable } from "./traits.ts";

/** By sound: an hour, a unicorn, an 8. */
const TAKES_AN = /^(?:hour|honest|hono|heir|8|(?!uni[^nmd]|u[bkrst][aeiou]|eu|ewe|onc?e\b)[aeiou])/;

function articleOf({ traits, scenery }: ThingDraft, name: string): string {
  if (traits.has("proper")) return "";
  if (scenery) return "the";
  if (traits.has("plural")) return "some";
  return TAKES_AN.test(name.normalize("NFD").toLowerCase()) ? "an" : "a";
}

function pronounOf({ traits }: ThingDraft): Pronoun {
  if (traits.has("plural")) return "them";
  if (traits.has("man")) return "him";
  if (traits.has("woman")) return "her";
  return traits.has("person") ? "them" : "it";
}

function readNaming(
  draft: WorldDraft,
  thing: ThingDraft,
): Pick<Thing, "name" | "article" | "words"> {
  const { read } = draft;
  const { fields } = thing;
  const written = read.line(fields.get("name")) ?? idOf(thing.key);
  // The article in a proper name is part of it: The Times.
  const name = thing.traits.has("proper") ? written : withoutArticle(written);
  const leading = written.slice(0, -name.length).trim().toLowerCase();
  const given = fields.get("article");
  const isNone = given?.kind === "scalar" && !given.isPlain && given.text === "";
  const article = isNone ? "" : (read.line(given) ?? (leading || articleOf(thing, name)));
  const others =
    thing.scenery?.names ??
    read.items(fields.get("words")).flatMap((item) => read.names(item, "a word"));
  const words = [...new Set([name, ...others.map(({ text }) => text)].flatMap(wordsOf))];
  if (words.length === 0) {
    draft.unfit(thing, thing.key, "has no word that a player could type; give it a 'name'");
  }
  return { name, article, words };
}

function readKey(draft: WorldDraft, thing: ThingDraft): number {
  const node = thing.fields.get("key");
  const key = draft.thing(node);
  if (node && key === thing) draft.unfit(thing, node, "cannot be its own key");
  return key?.ordinal ?? NONE;
}

export function compileThing(
  draft: WorldDraft,
  thing: ThingDraft,
  topics: readonly Topic[],
): Thing {
  const { fields, traits } = thing;
  const { name, article, words } = readNaming(draft, thing);
  const isScenery = thing.isDoor || traits.has("scenery");
  const surface = traits.has("supporter") ? "on" : null;
  return {
    id: idOf(thing.key),
    name,
    article,
    pronoun: pronounOf(thing),
    words,
    description: readText(draft, fields.get("description")),
    writing: readText(draft, fields.get("writing")),
    notice: readText(draft, fields.get("notice")),
    rooms: [...thing.rooms].sort((one, other) => one - other),
    holds: traits.has("container") ? "in" : surface,
    isFixed: isScenery || traits.has("fixed") || isPerson(thing),
    isScenery,
    isPerson: isPerson(thing),
    isWearable: isWearable(thing),
    isEdible: traits.has("edible"),
    isKept: traits.has("kept"),
    isLight: traits.has("light"),
    key: readKey(draft, thing),
    placeCell: thing.placeCell,
    openCell: thing.openCell,
    lockCell: thing.lockCell,
    switchCell: thing.switchCell,
    topics,
    twins: NONE,
    line: draft.report.placeOf(thing.key.at).line,
  };
}

/** Past this many things of one name, they are taken for twins without comparing each pair. */
const MOST_COMPARED = 100;

/** Marks the things that a player may be unable to tell apart, each set by its first ordinal. */
export function markTwins(things: readonly Thing[]): Thing[] {
  const byName = new Map<string, Thing[]>();
  const sets = things.map((thing) => {
    const name = wordsOf(thing.name).join(" ");
    const namesakes = byName.get(name) ?? [];
    namesakes.push(thing);
    byName.set(name, namesakes);
    return namesakes;
  });
  const ordinals = new Map(things.map((thing, ordinal) => [thing, ordinal]));
  const covers = (one: Thing, other: Thing): boolean =>
    one !== other && other.words.every((word) => one.words.includes(word));
  return things.map((thing, ordinal) => {
    const namesakes = entry(sets, ordinal);
    const isTwin =
      namesakes.length > MOST_COMPARED ||
      namesakes.some((other) => covers(thing, other) || covers(other, thing));
    return isTwin ? { ...thing, twins: ordinals.get(entry(namesakes, 0)) ?? NONE } : thing;
  });
}
