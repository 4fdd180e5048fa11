import { existsSync, readdirSync } from "node:fs";
import { Ajv } from "ajv";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { STANDARD_VERBS } from "../standard-verbs.ts";
import { DIRECTION_WORDS } from "../vocabulary.ts";
import * as keys from "./keys.ts";
import { MANOR, mistakes, ROOT, readProjectFile } from "./testing/worlds.ts";

const schema = JSON.parse(readProjectFile("docs/world.schema.json"));
const validate = new Ajv({ allowUnionTypes: true }).compile(schema);
const manual =
  readProjectFile("docs/authors/writing-a-world.md") +
  readProjectFile("docs/reference/world-format.md");

/** The manual's one fragment describes a hook. */
const asWorld = (example: string) =>
  example.startsWith("title:")
    ? example
    : `rooms: { hall: {} }\nthings:\n  cloak: {}\n  hook:\n    is: supporter\n${example.replace(/^/gm, "    ")}`;

const examples = [...manual.matchAll(/```yaml\n(.*?)```/gs)].map(([, yaml = ""]) => asWorld(yaml));
const folder = "packages/games/worlds/";
const bundled = existsSync(new URL(folder, ROOT)) ? readdirSync(new URL(folder, ROOT)) : [];

const KEYS = {
  room: keys.ROOM_KEYS,
  exit: keys.EXIT_KEYS,
  thing: keys.THING_KEYS,
  condition: keys.CONDITION_KEYS,
  effects: keys.EFFECT_KEYS,
  rule: [...keys.RULE_KEYS, ...keys.EFFECT_KEYS],
  topic: [...keys.TOPIC_KEYS, ...keys.EFFECT_KEYS],
  timer: [...keys.TIMER_KEYS, ...keys.EFFECT_KEYS],
  counter: keys.COUNTER_KEYS,
  range: keys.RANGE_KEYS,
  verb: keys.VERB_KEYS,
  ending: keys.ENDING_KEYS,
  hint: keys.HINT_KEYS,
  piece: keys.PIECE_KEYS,
};

describe("the JSON Schema", () => {
  it.each(Object.entries(KEYS))("has the compiler's keys for %s", (name, expected) => {
    expect(Object.keys(schema.definitions[name].properties)).toEqual(expected);
  });

  it("has the compiler's sections, traits and directions", () => {
    const { trait, room } = schema.definitions;
    expect(Object.keys(schema.properties)).toEqual(keys.WORLD_KEYS);
    expect(trait.enum).toEqual(keys.TRAITS);
    expect(Object.keys(room.properties.exits.properties)).toEqual([...DIRECTION_WORDS.keys()]);
  });

  it.each([
    "rooms: { a: { colour: red } }",
    "rooms: { a: { exits: { left: a } } }",
    "{ rooms: { a: {} }, rules: [{ say: Hello }] }",
  ])("refuses %s", (source) => {
    expect(validate(parse(source))).toBe(false);
  });
});

describe("both the schema and the compiler accept", () => {
  it.each([
    ["the manor", MANOR],
    ...examples.map((example, index) => [`the manual's example ${index + 1}`, example]),
    ...bundled
      .filter((name) => name.endsWith(".yaml"))
      .map((name) => [name, readProjectFile(folder + name)]),
  ])("%s", (_, source = "") => {
    expect(mistakes(source)).toEqual([]);
    validate(parse(source));
    expect(validate.errors).toBeNull();
  });
});

it("the manual has examples, and names every key, trait and standard verb", () => {
  const words = [...Object.values(keys).flat(), ...STANDARD_VERBS.map(({ id }) => id)];
  expect(examples.length).toBeGreaterThan(2);
  expect(words.filter((word) => !new RegExp(`[\` ]${word}[\`:,]`).test(manual))).toEqual([]);
});
