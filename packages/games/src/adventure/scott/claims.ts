import type { ScottTables } from "@parlor/core/adventure";
import type { ScottWord } from "@parlor/core/adventure/internal";
import { findScottWord, scottOrdinal } from "@parlor/parsers/adventure/internal";

/** Cut to three letters, these would be taken for UNDRESS, REST, TRADE and the like. */
const PARLORS_OWN: ReadonlySet<string> = new Set([
  "UNDO",
  "REDO",
  "HINT",
  "RESTART",
  "RESTORE",
  "TRANSCRIPT",
]);

/** Whether the game spells the word out as a verb of its own, and answers it without a noun. */
function isSurelyMeant(tables: ScottTables, word: string, { head }: ScottWord): boolean {
  const { verbs, wordLength, actions, actionsByVerb } = tables;
  const isHelp = word === "HINT" && head === scottOrdinal(verbs, "HELP", wordLength);
  const standsAlone = actionsByVerb[head]?.some((ordinal) => actions[ordinal]?.noun === 0) ?? false;
  return standsAlone && (isHelp || verbs.words[head]?.spelling === word);
}

/** Whether the game has a verb of this name, and does something with it. */
export function claims(tables: ScottTables, typed: string): boolean {
  const word = typed.toUpperCase();
  const listed = findScottWord(tables.verbs, word, tables.wordLength);
  if (listed === undefined || !tables.actionsByVerb[listed.head]?.length) return false;
  if (PARLORS_OWN.has(word)) return isSurelyMeant(tables, word, listed);
  // A list may spell out more than the game compares, and show that its QUI is QUIET.
  return word.startsWith(listed.spelling) || listed.spelling.startsWith(word);
}
