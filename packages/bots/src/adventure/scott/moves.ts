// Every command that can be typed, but only one of those that the rules cannot tell apart.

import type { ScottTables } from "@parlor/core/adventure";
import {
  DIRECTIONS,
  isScottDirection,
  SCOTT_DIRECTION_COUNT,
  SCOTT_NO_NOUN,
  SCOTT_VERB,
  type ScottCommand,
  type ScottLexicon,
} from "@parlor/core/adventure/internal";

export interface ScottSearchMove {
  readonly command: ScottCommand;
  /** The exit that it takes, or `null`. */
  readonly exit: number | null;
  /** The actions that have its words, in the order that they are tried. */
  readonly actions: readonly number[];
  /** The items that it gets or drops if no action fires. */
  readonly items: readonly number[];
  /** For GET ALL or DROP ALL, what it does for each item, which then moves whatever its action did. */
  readonly parts?: readonly ScottSearchMove[];
}

export const withParts = (moves: readonly ScottSearchMove[]): ScottSearchMove[] =>
  moves.flatMap((move) => [move, ...(move.parts ?? [])]);

/** A space would end the word, and dots alone would end the command. */
const canBeTyped = (key: string): boolean => !/\s/.test(key) && /[^.]/.test(key);

export const headOf = ({ words, byKey }: ScottLexicon, key: string): number =>
  words[byKey[key] ?? -1]?.head ?? SCOTT_NO_NOUN;

export const keyOf = ({ wordLength }: ScottTables, word: string): string =>
  word.toUpperCase().slice(0, wordLength);

function headsOf(lexicon: ScottLexicon, isFree: (key: string) => boolean): Set<number> {
  const keys = Object.keys(lexicon.byKey).filter((key) => canBeTyped(key) && isFree(key));
  return new Set(keys.map((key) => headOf(lexicon, key)));
}

export function moveOf(tables: ScottTables, verb: number, noun: number): ScottSearchMove {
  const command: ScottCommand = { kind: "scott", verb, noun, typed: "" };
  if (verb === SCOTT_VERB.go && noun <= SCOTT_DIRECTION_COUNT) {
    return { command, exit: noun === SCOTT_NO_NOUN ? null : noun - 1, actions: [], items: [] };
  }
  const actions = (tables.actionsByVerb[verb] ?? []).filter((ordinal) =>
    [0, noun].includes(tables.actions[ordinal]?.noun ?? 0),
  );
  const key = tables.nouns.words[noun]?.key;
  const isCarrying = verb === SCOTT_VERB.get || verb === SCOTT_VERB.drop;
  const items = isCarrying ? [...tables.items.keys()] : [];
  return {
    command,
    exit: null,
    actions,
    items: items.filter((item) => tables.items[item]?.autoKey === key),
  };
}

/** Those that mean something with the verb, and one to stand for all the rest. */
function nounsFor(tables: ScottTables, verb: number, nouns: ReadonlySet<number>): number[] {
  const named = new Set(tables.actionsByVerb[verb]?.map((at) => tables.actions[at]?.noun));
  if (verb === SCOTT_VERB.get || verb === SCOTT_VERB.drop) {
    const keys = new Set(tables.items.map((item) => item.autoKey));
    for (const noun of nouns) if (keys.has(tables.nouns.words[noun]?.key ?? "")) named.add(noun);
  }
  if (verb !== SCOTT_VERB.go) return [SCOTT_NO_NOUN, ...[...nouns].filter((n) => named.has(n))];
  // A bare GO never reaches the actions, so a wildcard needs some noun that the game knows.
  const places = [...nouns].filter((noun) => !isScottDirection(noun));
  const other = places.find((noun) => !named.has(noun));
  return [SCOTT_NO_NOUN, ...places.filter((noun) => named.has(noun) || noun === other)];
}

/** GET ALL and DROP ALL are not among them. */
export function movesOf(tables: ScottTables): ScottSearchMove[] {
  const isNoDirection = (key: string): boolean => !isScottDirection(headOf(tables.nouns, key));
  const verbs = headsOf(tables.verbs, isNoDirection);
  const nouns = headsOf(tables.nouns, () => true);
  const walks = DIRECTIONS.slice(0, SCOTT_DIRECTION_COUNT).flatMap((name, exit) => {
    const key = keyOf(tables, name);
    const isEnglishFree = isNoDirection(key) && tables.verbs.byKey[key] === undefined;
    return nouns.has(exit + 1) || isEnglishFree ? [moveOf(tables, SCOTT_VERB.go, exit + 1)] : [];
  });
  const others = [...verbs].flatMap((verb) =>
    nounsFor(tables, verb, nouns).map((noun) => moveOf(tables, verb, noun)),
  );
  // Of two moves that do the same, searches take the first, which should be the one a person would.
  const usual: readonly number[] = [SCOTT_VERB.get, SCOTT_VERB.drop, SCOTT_VERB.go];
  const quit = headOf(tables.verbs, keyOf(tables, "quit"));
  const oddness = ({ command: { verb } }: ScottSearchMove): number =>
    Number(verb === quit) - Number(usual.includes(verb));
  return [...walks, ...others.sort((a, b) => oddness(a) - oddness(b))];
}
