import { NONE } from "@parlor/core/adventure/internal";
import { oneOf } from "../diagnostics.ts";
import type { ThingDraft, WorldDraft } from "../draft.ts";
import { TRAITS, type Trait } from "../keys.ts";
import { isOneOf } from "../node-reader.ts";
import { type Node, nameOf, type Scalar } from "../yaml/tree.ts";

const PEOPLE: readonly Trait[] = ["man", "woman", "person", "creature"];
const LIDS: readonly Trait[] = ["open", "closed", "locked", "unlocked"];
const CLOTHES: readonly Trait[] = ["wearable", "worn"];
const NOT_OF_DOORS: readonly Trait[] = [...PEOPLE, ...CLOTHES, "container", "supporter"];

/** Nothing has a trait from both sides of a pair. */
const CONTRADICTIONS: readonly (readonly [readonly Trait[], readonly Trait[]])[] = [
  [["container"], ["supporter"]],
  [["open"], ["closed", "locked"]],
  [["locked"], ["unlocked"]],
  [["on"], ["off"]],
  [["man"], ["woman"]],
  [["creature"], ["man", "woman", "person"]],
  [["supporter"], LIDS],
  [PEOPLE, ["container", "supporter", ...LIDS]],
  [CLOTHES, ["fixed", "scenery", ...PEOPLE]],
];

const contradict = (one: Trait, other: Trait): boolean =>
  CONTRADICTIONS.some(
    ([left, right]) =>
      (left.includes(one) && right.includes(other)) ||
      (left.includes(other) && right.includes(one)),
  );

const hasAny = (thing: ThingDraft, traits: readonly Trait[]): boolean =>
  traits.some((trait) => thing.traits.has(trait));

export const isPerson = (thing: ThingDraft): boolean => hasAny(thing, PEOPLE);
export const isWearable = (thing: ThingDraft): boolean => hasAny(thing, CLOTHES);
export const canHold = (thing: ThingDraft): boolean =>
  isPerson(thing) || hasAny(thing, ["container", "supporter"]);

export function readTraits(
  draft: WorldDraft,
  node: Node | undefined,
): { traits: Set<Trait>; isDoubtful: boolean } {
  const traits = new Set<Trait>();
  const items = draft.read.items(node);
  let isDoubtful = items.some((item) => item.kind !== "scalar");
  for (const word of items.flatMap((item) => draft.read.names(item, "a trait"))) {
    const trait = traitOf(draft, word);
    const rival = trait && [...traits].find((other) => contradict(trait, other));
    if (rival) draft.report.add(word, "a trait", `nothing can be both '${rival}' and '${trait}'`);
    if (trait && !rival) traits.add(trait);
    else isDoubtful = true;
  }
  return { traits, isDoubtful };
}

function traitOf({ report }: WorldDraft, word: Scalar): Trait | null {
  const name = nameOf(word.text);
  if (isOneOf(name, TRAITS)) return name;
  if (name === "door") {
    return report.add(word, "a trait", "'door' is no trait: a door is a thing that an exit names");
  }
  return report.unknown(word, "trait", () => TRAITS, `a thing can be ${oneOf(TRAITS)}`);
}

/** Gives a thing its lid, lock and switch. By now the exits have said which things are doors. */
export function fitParts(draft: WorldDraft, thing: ThingDraft): void {
  const { traits, fields, isDoor } = thing;
  const misfit = isDoor && NOT_OF_DOORS.find((trait) => traits.has(trait));
  if (misfit) draft.unfit(thing, thing.key, `is a door, so it cannot be '${misfit}'`);
  const key = fields.get("key");
  const hasLid = isDoor || hasAny(thing, LIDS);
  if (key && !hasLid) {
    draft.unfit(thing, key, "has a key but nothing to lock; make it 'locked', 'closed' or 'open'");
  }
  if (hasLid || key) thing.openCell = draft.newCell(Number(traits.has("open")));
  if (key || hasAny(thing, ["locked", "unlocked"])) {
    thing.lockCell = draft.newCell(Number(traits.has("locked")));
  }
  if (hasAny(thing, ["on", "off"])) thing.switchCell = draft.newCell(Number(traits.has("on")));
}

export type ThingPart = "openCell" | "lockCell" | "switchCell";

const LACKS: Readonly<Record<ThingPart, string>> = {
  openCell: "has no lid and is no door; make it 'open' or 'closed'",
  lockCell: "has no lock; give it a 'key', or make it 'locked' or 'unlocked'",
  switchCell: "has no switch; make it 'on' or 'off'",
};

/** The things that a node names, each of which must have this part. */
export function thingsWith(draft: WorldDraft, node: Node, part: ThingPart): ThingDraft[] {
  return draft.read.names(node, "the thing's name").flatMap((name) => {
    const thing = draft.thing(name);
    if (thing?.[part] === NONE) draft.unfit(thing, name, LACKS[part]);
    return thing ?? [];
  });
}
