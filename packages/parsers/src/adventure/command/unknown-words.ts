import { cellAt, entry, isDark, ROOM_CELL, spell } from "@parlor/core/adventure/internal";
import { suggest } from "../../words.ts";
import { STANDARD_VERBS } from "../standard-verbs.ts";
import { DIRECTION_WORDS, wordsOf } from "../vocabulary.ts";
import { type CommandContext, thingIn } from "./context.ts";

// What to add to "I don't know that word".

const setOf = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

/** A typo is only ever corrected to these or to what is in sight, which gives nothing away. */
const COMMON_VERBS = STANDARD_VERBS.flatMap(({ phrases }) =>
  phrases.flatMap((phrase) => phrase.split(" ", 1)[0]?.split("/") ?? []),
);
const LONG_DIRECTIONS = [...DIRECTION_WORDS.keys()].filter((word) => word.length > 2);

/** Verbs that other games have. They are no typos, however like "take" one may find "wake". */
const FAMILIAR_VERBS = setOf(`burn buy cook cry cut dance dig empty fight fill fix fly hide hug kiss
  lie play pour pray punch ride shake shoot squeeze stand swim swing think tie untie wake wash wave
  write`);
const RELATIVE_WAYS = setOf("back backward backwards forward forwards ahead left right");
const SURROUNDINGS = setOf("floor ground ceiling wall walls sky air");
const ANSWERS = setOf("yes no y");
const QUESTIONS = setOf("what whats where wheres who why how which");

export function adviceOnVerb(word: string): string | null {
  if (FAMILIAR_VERBS.has(word)) return "You won't need it in this story.";
  if (ANSWERS.has(word)) return "Nothing is waiting for a yes or a no.";
  if (QUESTIONS.has(word)) return 'Say what to do, as in "look", or ask for "help" or a "hint".';
  return adviceOnWay(word) ?? correction(word, COMMON_VERBS);
}

export function adviceOnWord(context: CommandContext, word: string): string | null {
  const inSight = context.scope.flatMap((thing) => thingIn(context, thing).words);
  if (isSceneryWord(context, word)) return "It is only part of the scene.";
  return correction(word, inSight);
}

export const adviceOnWay = (word: string): string | null =>
  RELATIVE_WAYS.has(word) ? 'Go by the compass; "exits" lists the ways.' : null;

function isSceneryWord({ moment }: CommandContext, word: string): boolean {
  if (isDark(moment)) return false;
  const room = entry(moment.world.rooms, cellAt(moment, ROOM_CELL));
  return SURROUNDINGS.has(word) || wordsOf(spell(moment, room.description)).includes(word);
}

function correction(word: string, known: readonly string[]): string | null {
  // A word that lacks the first letter is more often another word than a typo.
  const likely = [...known, ...LONG_DIRECTIONS].filter((one) =>
    word.slice(0, 2).includes(one.charAt(0)),
  );
  const meant = suggest(word, likely);
  return meant && `Did you mean "${meant}"?`;
}
