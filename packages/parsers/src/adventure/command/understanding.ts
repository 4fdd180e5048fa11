import type { Pronoun, WorldCommand } from "@parlor/core/adventure/internal";
import type { Unfinished } from "../move.ts";
import type { Gap, PhraseMatch } from "./phrase-matches.ts";
import type { TokenSpan } from "./tokens.ts";

/** What the parser made of a command. */
export type Understanding =
  | {
      readonly kind: "command";
      readonly command: WorldCommand;
      /** The command in full: with any answer or correction put in, and never "again". */
      readonly words: string;
      /** What was assumed, as "the brass key" or "to Maud". */
      readonly guesses: readonly string[];
    }
  | { readonly kind: "question"; readonly text: string; readonly unfinished: Unfinished }
  | { readonly kind: "failure"; readonly text: string; readonly unfinished: Unfinished | null };

export const failure = (text: string, unfinished: Unfinished | null = null): Understanding => ({
  kind: "failure",
  text,
  unfinished,
});

/** Why a reading does not give a command. */
export type ParseFailure =
  | { readonly kind: "which"; readonly span: TokenSpan; readonly choices: readonly number[] }
  | {
      readonly kind: "what";
      readonly gap: Gap;
      readonly reading: PhraseMatch;
      readonly first: readonly number[];
      readonly second: number;
    }
  | { readonly kind: "unknownWord"; readonly at: number }
  | { readonly kind: "unseen"; readonly span: TokenSpan }
  | { readonly kind: "unset"; readonly pronoun: Pronoun }
  | { readonly kind: "gone"; readonly pronoun: Pronoun; readonly things: readonly number[] }
  | { readonly kind: "self" }
  | { readonly kind: "noDirection" }
  /** A direction where a thing belongs, as in "look north". */
  | { readonly kind: "isDirection"; readonly word: string }
  /** A thing where a direction belongs, as in "go to desk". */
  | { readonly kind: "isHere"; readonly things: readonly number[] }
  | { readonly kind: "tooFew" }
  | { readonly kind: "oneAtATime" }
  | { readonly kind: "nothingToChoose"; readonly verb: number; readonly second: number }
  /** A list with a hole in it, as in "lamp and" or "all except". */
  | { readonly kind: "dangling"; readonly word: string };
