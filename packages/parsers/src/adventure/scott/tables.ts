import type { ScottTables } from "@parlor/core/adventure";
import {
  DIRECTIONS,
  SCOTT_DIRECTION_COUNT,
  SCOTT_NO_NOUN,
  SCOTT_PLACE,
  type ScottAction,
  type ScottItem,
  type ScottLexicon,
  type ScottRoom,
} from "@parlor/core/adventure/internal";
import { placeFrom, readAction } from "./action.ts";
import { lexiconOf, scottKey, scottOrdinal } from "./lexicon.ts";
import { ANY_NUMBER, type IntegerRange, type ScottScanner } from "./scanner.ts";

/** Interpreters keep the header in 16-bit integers, so no real game goes past this. */
const LARGEST = 32_767;

const from = (min: number): IntegerRange => ({ min, max: LARGEST });

function readHeader(scanner: ScottScanner) {
  const field = (name: string, range?: IntegerRange): number =>
    scanner.integer(`the header's ${name}`, range);
  field("text size");
  const lastItem = field("last item", from(-1));
  const lastAction = field("last action", from(-1));
  const lastWord = field("last word pair", from(0));
  const lastRoom = field("last room", from(0));
  return {
    lastItem,
    lastAction,
    lastWord,
    lastRoom,
    carryLimit: field("carrying limit"),
    startRoom: field("starting room", { min: 0, max: lastRoom }),
    treasuresNeeded: field("number of treasures"),
    wordLength: field("word length", from(1)),
    lightDuration: field("light duration"),
    lastMessage: field("last message", from(-1)),
    treasureRoom: field("treasure room"),
  };
}

function readRoom(scanner: ScottScanner, ordinal: number, lastRoom: number): ScottRoom {
  // Room 0 is only a store for items, so nonsense in its exits does no harm.
  const range = ordinal === 0 ? ANY_NUMBER : { min: 0, max: lastRoom };
  const exits = DIRECTIONS.slice(0, SCOTT_DIRECTION_COUNT)
    .map((direction) => scanner.integer(`the ${direction} exit of room ${ordinal}`, range))
    .map((to) => (to < 0 || to > lastRoom ? 0 : to));
  const text = scanner.string(`the description of room ${ordinal}`);
  const isLiteral = text.startsWith("*");
  return { text: isLiteral ? text.slice(1) : text, isLiteral, exits };
}

function readItem(
  scanner: ScottScanner,
  ordinal: number,
  { wordLength, lastRoom }: ReturnType<typeof readHeader>,
  nouns: ScottLexicon,
): ScottItem {
  const [text = "", word = ""] = scanner.string(`the name of item ${ordinal}`).split("/", 2);
  // A place past the last room is no mistake: Buckaroo Banzai has one.
  const place = scanner.integer(`the place of item ${ordinal}`, from(SCOTT_PLACE.carried));
  const hasAutoWord = word !== "" && !word.startsWith("*");
  return {
    text,
    isTreasure: text.startsWith("*"),
    start: placeFrom(place, lastRoom),
    autoKey: hasAutoWord ? scottKey(word, wordLength) : null,
    autoNoun: hasAutoWord ? scottOrdinal(nouns, word, wordLength) : SCOTT_NO_NOUN,
  };
}

function indexByVerb(actions: readonly ScottAction[], verbs: ScottLexicon): number[][] {
  const index = verbs.words.map((): number[] => []);
  for (const [ordinal, { verb }] of actions.entries()) index[verb]?.push(ordinal);
  return index;
}

/** Stops after the comments: ScottFree plays a game whatever its trailer holds, or with none. */
export function readTables(scanner: ScottScanner): ScottTables {
  const header = readHeader(scanner);
  const { lastItem, lastAction, lastWord, lastRoom, lastMessage, ...settings } = header;
  const actions = scanner.table(lastAction, (n) => readAction(scanner, n, lastRoom));
  const pairs = scanner.table(lastWord, (n) => ({
    verb: scanner.string(`verb ${n}`),
    noun: scanner.string(`noun ${n}`),
  }));
  const lexicon = (part: "verb" | "noun"): ScottLexicon =>
    lexiconOf(
      pairs.map((pair) => pair[part]),
      header.wordLength,
    );
  const verbs = lexicon("verb");
  const nouns = lexicon("noun");
  const rooms = scanner.table(lastRoom, (n) => readRoom(scanner, n, lastRoom));
  const messages = scanner.table(lastMessage, (n) => scanner.string(`message ${n}`));
  const items = scanner.table(lastItem, (n) => readItem(scanner, n, header, nouns));
  scanner.table(lastAction, (n) => scanner.string(`the comment on action ${n}`));
  const actionsByVerb = indexByVerb(actions, verbs);
  return { ...settings, actions, actionsByVerb, verbs, nouns, rooms, messages, items };
}
