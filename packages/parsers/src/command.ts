import { err, ok } from "@parlor/core";
import { MAX_LINE_LENGTH } from "./lines.ts";
import { type Parsed, unexpected } from "./problem.ts";
import { straightenQuotes, tidy, unknownWord } from "./words.ts";

export const COMMAND_NAMES = ["undo", "redo", "hint", "help", "save", "quit"] as const;
export type CommandName = (typeof COMMAND_NAMES)[number];

/** Something said to Parlor rather than to the game. */
export type Command =
  | { readonly name: Exclude<CommandName, "save"> }
  | { readonly name: "save"; readonly file: string | null };

/**
 * Gives `null` for a line that belongs to the game. A game keeps the bare words in `gameVerbs`;
 * after a slash, a word is always Parlor's.
 */
export function parseCommand(
  line: string,
  gameVerbs: readonly string[] = [],
): Parsed<Command | null> {
  if (line.length > MAX_LINE_LENGTH) {
    const message = `that line is longer than the limit of ${MAX_LINE_LENGTH} characters`;
    return err({ ...unexpected(line, "a shorter line"), column: MAX_LINE_LENGTH + 1, message });
  }
  const [, slash = "", word = "", rest = ""] = /^(\/?)(\S*)\s*(.*)$/s.exec(line.trim()) ?? [];
  const name = COMMAND_NAMES.find((known) => known === tidy(word));
  const isForGame = !slash && (!name || gameVerbs.includes(name));
  if (isForGame) return ok(null);
  if (!name) return err(unknownWord(word, `one of ${COMMAND_NAMES.join(", ")}`, COMMAND_NAMES));
  if (name === "save") return ok({ name, file: unquote(rest) || null });
  if (rest === "") return ok({ name });
  return slash ? err(unexpected(rest, `nothing after /${name}`)) : ok(null);
}

const unquote = (text: string): string =>
  /^(["']).*\1$/.test(straightenQuotes(text)) ? text.slice(1, -1) : text;
