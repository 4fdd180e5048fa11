import { existsSync } from "node:fs";
import { suggest, tidy } from "@parlor/games/frontend";
import { Failure, misuse } from "../failure.ts";

const isBareWord = (word: string): boolean => /^\w+$/.test(word) && !existsSync(word);

const missing = (word: string): string => `there is no file or command called "${word}"`;

/** A bare word where a game's file should be may be a mistyped subcommand. */
export function refuseTypo(word: string, tools: readonly string[]): void {
  const meant = isBareWord(word) && suggest(tidy(word), tools);
  if (meant) throw misuse(`${missing(word)}; did you mean "${meant}"?`);
}

/** For a game in which a bare word can be nothing else. */
export function refuseBareWord(word: string, tools: readonly string[]): void {
  if (isBareWord(word)) throw new Failure(`${missing(word)}; the commands are ${tools.join(", ")}`);
}
