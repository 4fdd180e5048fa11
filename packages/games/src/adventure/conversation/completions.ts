import { DIRECTIONS } from "@parlor/core/adventure/internal";
import { STANDARD_VERBS, wordsOf } from "@parlor/parsers/adventure/internal";
import { COMMAND_NAMES } from "@parlor/parsers/internal";
import type { AdventureView } from "../adventure.ts";
import { META_WORDS } from "./meta-commands.ts";

/** Offering one of these would stop the whole word from being finished. */
const SHORT_FORMS: ReadonlySet<string> = new Set(["inv", "i", "l", "x", "z", "q"]);

/** The last word of a line may be a verb if nothing but one of these comes before it. */
const NEW_COMMAND = /(?:^|[.,;!?]|\b(?:then|and)\s)\s*[^\s.,]*$/i;

const SLOT = /^[A-Z]+$/;

const PHRASES = STANDARD_VERBS.flatMap(({ phrases }) => phrases).map((phrase) =>
  phrase
    .split(" ")
    .filter((part) => !SLOT.test(part))
    .map((part) => part.split("/")),
);

/** A phrase's usual verb comes before any synonym, since a browser offers only the first few. */
const VERBS = [
  ...PHRASES.flatMap(([verbs = []]) => verbs.slice(0, 1)),
  ...[...COMMAND_NAMES, ...META_WORDS, "again", "oops"],
  ...PHRASES.flatMap(([verbs = []]) => verbs.slice(1)),
].filter((word) => !SHORT_FORMS.has(word));

const LINKS = [
  ...PHRASES.flatMap((parts) => parts.slice(1).flat()),
  ...["all", "everything", "except", "them", "then"],
];

/**
 * Words to finish the line's last one with, the likeliest first. They come from the view and the
 * standard verbs, so they spoil nothing: a world's own verbs are for the player to think of.
 */
export function completions({ things, inventory }: AdventureView, line: string): readonly string[] {
  const inView = [...things, ...inventory];
  const names = inView.flatMap(({ name }) => wordsOf(name));
  // These name what a person can be asked about, and a Scott Adams item's own word.
  const suggested = inView
    .flatMap(({ suggestions }) => suggestions)
    .flatMap((suggestion) => wordsOf(suggestion.line).slice(1));
  // A name can begin a line too, in answer to "which?".
  const words = NEW_COMMAND.test(line)
    ? [...VERBS, ...DIRECTIONS, ...names]
    : [...names, ...suggested, ...DIRECTIONS, ...LINKS];
  return [...new Set(words)];
}
