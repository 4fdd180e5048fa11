import type { WorldCommand } from "@parlor/core/adventure/internal";
import type { Unfinished } from "../move.ts";

type Misunderstanding =
  | "unknownVerb"
  | "unknownWord"
  | "unseen"
  | "pronoun"
  | "incomplete"
  | "partial"
  | "unsuitable"
  | "nothingToRepeat"
  | "nothingToCorrect";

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
  | {
      readonly kind: "failure";
      readonly why: Misunderstanding;
      readonly text: string;
      readonly unfinished: Unfinished | null;
    };

export const failure = (why: Misunderstanding, text: string): Understanding => ({
  kind: "failure",
  why,
  text,
  unfinished: null,
});
