import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import worldSchema from "../../../../../../docs/world.schema.json";
import { namesIn, spotAfter } from "./outline.ts";

type Schema = Readonly<Record<string, unknown>>;

const PLACES = ["rooms", "things"];

/** The headings whose names a key takes. The schema says only that it takes a name. */
const NAMES_FOR: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    "to at visited go exits": ["rooms"],
    "door key has wearing near remove open closed close lock locked unlock unlocked": ["things"],
    "off switch-on switch-off": ["things"],
    "in on move": PLACES,
    "flag set clear": ["flags"],
    "count add": ["counters"],
    "running stop": ["timers"],
    start: ["rooms", "timers"],
    score: ["points"],
    end: ["endings"],
  }).flatMap(([keys, headings]) => keys.split(" ").map((key) => [key, headings] as const)),
);

const isSchema = (value: unknown): value is Schema => typeof value === "object" && value !== null;
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const child = (value: unknown, key: string): unknown => (isSchema(value) ? value[key] : undefined);

/** Every form that a value may take, through references, choices and lists. */
function formsOf(schemas: readonly unknown[]): Schema[] {
  const forms = new Set(schemas.filter(isSchema));
  for (const { $ref, anyOf, allOf, oneOf, items } of forms) {
    const steps = typeof $ref === "string" ? $ref.split("/").slice(1) : null;
    const onward = [
      steps?.reduce(child, worldSchema),
      items,
      ...[anyOf, allOf, oneOf].flatMap(listOf),
    ];
    for (const form of onward.filter(isSchema)) forms.add(form);
  }
  return [...forms];
}

const formsAt = (path: readonly string[]): Schema[] =>
  path.reduce(
    (forms, key) =>
      formsOf(forms.map((form) => child(form.properties, key) ?? form.additionalProperties)),
    formsOf([worldSchema]),
  );

function keysOf({ properties }: Schema): Completion[] {
  return Object.entries(isSchema(properties) ? properties : {}).map(([label, schema]) => {
    const info = formsOf([schema]).find((form) => form.description)?.description;
    return { label, apply: `${label}: `, ...(typeof info === "string" && { info }) };
  });
}

function namesAt(path: readonly string[], isValue: boolean, text: string): Completion[] {
  const [key = "", parent = ""] = path.toReversed();
  const isEntry = isValue && ["exits", "move", "in"].includes(parent) && path.length > 2;
  const headings = NAMES_FOR.get(isEntry ? parent : key);
  const isDeclaring = path.length === 2 && !["rules", "hints"].includes(parent);
  if (!headings || isDeclaring || (key === "exits" && !isEntry)) return [];
  return [...namesIn(text)]
    .filter(([, heading]) => headings.includes(heading))
    .map(([label]) => ({ label }));
}

/** Offers the format's keys and words, and the world's own names. */
export function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  const { path, stem, isValue } = spotAfter(state.sliceDoc(0, pos));
  if (stem === "" && !explicit) return null;
  const forms = formsAt(path);
  const options = [
    ...(isValue ? [] : forms.flatMap(keysOf)),
    ...forms.flatMap((form) => listOf(form.enum)).map((word) => ({ label: String(word) })),
    ...namesAt(path, isValue, state.doc.toString()),
  ];
  const typed = stem.toLowerCase();
  // Once a value is whole, Enter is for the next line.
  if (isValue && options.some(({ label }) => label.toLowerCase() === typed)) return null;
  const fitting = options.filter(({ label }) => ` ${label.toLowerCase()}`.includes(` ${typed}`));
  return { from: pos - stem.length, options: fitting };
}
