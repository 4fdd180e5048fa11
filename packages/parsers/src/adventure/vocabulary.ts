import { DIRECTIONS, type Phrase, type Slot } from "@parlor/core/adventure/internal";
import { tidy } from "../words.ts";

/** Words that name nothing. */
export const ARTICLES: ReadonlySet<string> = new Set(["the", "a", "an", "some", "my"]);

const SHORT_DIRECTIONS = ["n", "s", "e", "w", "u", "d", "ne", "nw", "se", "sw"];

/** Every way to write a direction, with its ordinal. */
export const DIRECTION_WORDS: ReadonlyMap<string, number> = new Map([
  ...DIRECTIONS.map((word, ordinal): [string, number] => [word, ordinal]),
  ...SHORT_DIRECTIONS.map((word, ordinal): [string, number] => [word, ordinal]),
  ["inside", DIRECTIONS.indexOf("in")],
  ["outside", DIRECTIONS.indexOf("out")],
  ["upstairs", DIRECTIONS.indexOf("up")],
  ["downstairs", DIRECTIONS.indexOf("down")],
]);

/** Lower case, without accents or apostrophes, since players leave them out. */
export const plain = (text: string): string =>
  tidy(text)
    .normalize("NFD")
    .replace(/(?<=\p{Script=Latin})\p{M}+/gu, "")
    .normalize("NFC")
    .replaceAll("'", "");

/** The words of a name or a subject as the parser knows them, without articles. */
export const wordsOf = (text: string): string[] =>
  (plain(text).match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).filter((word) => !ARTICLES.has(word));

/** How a phrase writes its slots. */
export const SLOT_NAMES: ReadonlyMap<string, Slot> = new Map([
  ["THING", "first"],
  ["DIRECTION", "first"],
  ["OTHER", "second"],
  ["WORDS", "second"],
]);

/** Reads `put THING in/into OTHER`. */
export const phraseOf = (text: string): Phrase =>
  text
    .trim()
    .split(/\s+/)
    .map((part) => SLOT_NAMES.get(part) ?? part.split("/").map(plain));
