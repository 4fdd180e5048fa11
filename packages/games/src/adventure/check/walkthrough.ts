import { MAX_LINE_LENGTH, quote, tidy } from "@parlor/parsers/internal";
import type { DryRun } from "./dry-run.ts";
import type { Flaw } from "./report.ts";

/** What a player says to Parlor between moves, which a walkthrough may well have in it. */
const ASIDES = new Set(["score", "exits", "hint", "help", "save", "transcript"]);

export interface WalkthroughStep {
  readonly line: number;
  readonly text: string;
}

/** A command a line, without blank lines, `#` comments or the `>` of a transcript. */
export const stepsOf = (walkthrough: string): WalkthroughStep[] =>
  walkthrough
    .split(/\r\n?|\n/)
    .map((text, at) => ({
      line: at + 1,
      text: text
        .replace(/(^|\s)#.*/, "")
        .replace(/^\s*>/, "")
        .trim(),
    }))
    .filter(({ text }) => text !== "");

/** Plays an author's walkthrough, and says what went wrong if it does not win. */
export function tryWalkthrough(dryRun: DryRun, steps: readonly WalkthroughStep[]): Flaw | null {
  const flaw = (message: string, line: number | null): Flaw => ({
    kind: "walkthrough",
    message,
    line,
  });
  let stumble: Flaw | null = null;
  for (const { line, text } of steps) {
    if (text.length > MAX_LINE_LENGTH)
      return flaw(`The walkthrough has a line of over ${MAX_LINE_LENGTH} characters.`, line);
    const reason = dryRun.type(text);
    if (dryRun.hasWon) return null;
    if (reason !== null && !ASIDES.has(tidy(text))) {
      stumble ??= flaw(
        `The walkthrough does not win. ${quote(text)} was not understood: ${reason}`,
        line,
      );
    }
    if (dryRun.isOver)
      return (
        stumble ?? flaw(`The walkthrough ends the game without a win at ${quote(text)}.`, line)
      );
  }
  return stumble ?? flaw("The walkthrough runs out before the game is won.", null);
}
