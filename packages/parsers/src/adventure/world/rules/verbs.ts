import type { Phrase, Slot, Verb } from "@parlor/core/adventure/internal";
import { STANDARD_VERBS, type StandardVerb } from "../../standard-verbs.ts";
import { phraseOf, SLOT_NAMES } from "../../vocabulary.ts";
import { oneOf, quoted } from "../diagnostics.ts";
import type { WorldDraft } from "../draft.ts";
import { VERB_KEYS } from "../keys.ts";
import type { NamedNode } from "../node-reader.ts";
import { readText } from "../text.ts";
import { type Node, partOf, type Scalar, unquoted } from "../yaml/tree.ts";

/** A verb before the rules are known. */
export type BareVerb = Omit<Verb, "instead" | "after">;

// Every command, typed or in a rule, is tried against the phrases, so they are kept in bounds.
const MOST_PHRASES = 2000;
export const MOST_WORDS = 24;

const FIRSTS: Readonly<Record<string, Verb["first"]>> = { THING: "thing", DIRECTION: "direction" };
const SECONDS: Readonly<Record<string, Verb["second"]>> = { OTHER: "thing", WORDS: "subject" };

/** The slot names that a verb's phrases have used so far. */
type Slots = Map<Slot, string>;

/** The author's new verbs, then the standard ones with whatever the author has added. */
export function readVerbs(draft: WorldDraft, node: Node | undefined): BareVerb[] {
  const entries = draft.read.named(node, "verbs by name");
  const standardOf = ({ name }: NamedNode): StandardVerb | undefined =>
    STANDARD_VERBS.find(({ id }) => id === name.replaceAll(" ", "-"));
  const additions = new Map<StandardVerb, NamedNode>();
  const own: BareVerb[] = [];
  for (const entry of entries) {
    const standard = standardOf(entry);
    const first = standard && additions.get(standard);
    if (first) draft.read.repeated(entry.key, first.key);
    else if (standard) additions.set(standard, entry);
    else
      own.push(
        readVerb(draft, { id: entry.name, action: "reply", held: null, phrases: [] }, entry),
      );
  }
  const standard = STANDARD_VERBS.map((verb) => readVerb(draft, verb, additions.get(verb)));
  const verbs = [...own, ...standard];
  if (!node || verbs.flatMap(({ phrases }) => phrases).length <= MOST_PHRASES) return verbs;
  draft.report.add(node, "fewer verbs", `a world can have at most ${MOST_PHRASES} phrases`);
  return STANDARD_VERBS.map((verb) => readVerb(draft, verb, undefined));
}

function readVerb(draft: WorldDraft, base: StandardVerb, entry: NamedNode | undefined): BareVerb {
  const { read, report } = draft;
  const slots: Slots = new Map();
  for (const word of base.phrases.flatMap((phrase) => phrase.split(" "))) {
    const slot = SLOT_NAMES.get(word);
    if (slot) slots.set(slot, word);
  }
  const fields = entry && read.fields(entry.value, "a verb", VERB_KEYS);
  const written = read.names(fields?.get("phrases"), "a phrase, such as 'tie THING to OTHER'");
  if (entry && written.length === 0 && base.phrases.length === 0) {
    written.push(partOf(entry.key, `${entry.name.replaceAll("-", " ")} THING`));
  }
  // An empty phrase marks one that could not be read.
  const added = written.map((scalar) => {
    const phrase = readPhrase(draft, scalar, slots);
    const lack = phrase && slotsNeededBy(base).find(([, slot]) => !phrase.includes(slot));
    if (!lack) return phrase ?? [];
    const message = `'${base.id}' needs ${lack[0]} in every phrase; add it, or make a new verb`;
    return report.add(scalar, "a phrase", message) ?? [];
  });
  const held = fields?.get("held");
  if (held && base.action === "take") {
    report.add(held, "no 'held'", "'held' takes a thing first, so 'take' itself cannot have it");
  }
  const say = fields?.get("say");
  if (say && base.action !== "reply") {
    report.add(say, "a rule", `'${base.id}' has its own answers; to change them, write a rule`);
  }
  return {
    id: base.id,
    action: base.action,
    phrases: [...base.phrases.map(phraseOf), ...added],
    first: FIRSTS[slots.get("first") ?? ""] ?? null,
    second: SECONDS[slots.get("second") ?? ""] ?? null,
    held: readHeld(draft, held, slots) ?? base.held,
    reply: readText(draft, say),
  };
}

/** The slots that a standard verb's action cannot do without, each with its name. */
function slotsNeededBy({ action, phrases }: StandardVerb): [name: string, slot: Slot][] {
  if (action === "reply") return [];
  return [...SLOT_NAMES].filter(([name]) => phrases.every((phrase) => phrase.includes(name)));
}

function readPhrase({ report }: WorldDraft, scalar: Scalar, slots: Slots): Phrase | null {
  const refuse = (message: string, word = scalar.text): null =>
    report.add(partOf(scalar, word), "a phrase", message);
  const words = unquoted(scalar.text)
    .replace(/ ?\/ ?/g, "/")
    .split(/\s+/);
  if (words.length > MOST_WORDS) return refuse(`a phrase can have at most ${MOST_WORDS} words`);
  if (SLOT_NAMES.has(words[0] ?? "")) return refuse("a phrase must begin with a word");
  const filled = new Set<Slot>();
  for (const [index, written] of words.entries()) {
    const word = written === "THING" && filled.has("first") ? "OTHER" : written;
    const slot = SLOT_NAMES.get(word);
    if (!slot) {
      if (word.split("/").includes("")) return refuse("expected a word on each side of '/'", word);
      if (index === 0 || !/^(?:[A-Z]{3,}|thing)$/.test(word)) continue;
      return refuse(`${quoted(word)} is no slot; write ${oneOf([...SLOT_NAMES.keys()])}`, word);
    }
    const rival = slots.get(slot) ?? word;
    if (rival !== word) return refuse(`one verb cannot take both ${rival} and ${word}`, written);
    if (filled.has(slot)) return refuse(`this phrase has no room for another ${written}`);
    filled.add(slot);
    slots.set(slot, word);
    words[index] = word;
  }
  return phraseOf(words.join(" "));
}

function readHeld(draft: WorldDraft, node: Node | undefined, slots: Slots): Slot | null {
  const name = draft.read.choice(node, ["THING", "OTHER"]);
  const slot = name && SLOT_NAMES.get(name);
  if (!node || !slot) return null;
  if (slots.get(slot) === name) return slot;
  return draft.report.add(node, "a slot", `no phrase of this verb has ${name}`);
}
