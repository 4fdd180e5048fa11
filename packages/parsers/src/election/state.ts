import { err, ok } from "@parlor/core";
import { STATES, type StateCode } from "@parlor/core/election";
import { ALL_STATES } from "@parlor/core/election/internal";
import { type Parsed, unexpected } from "../problem.ts";
import { suggest, tidy } from "../words.ts";

/** Without case, spaces or punctuation, so that "N.Y." is "ny" and "NewYork" is New York. */
export const lettersOf = (text: string): string => tidy(text).replace(/[^\p{L}\d]/gu, "");

const NAMES: ReadonlyMap<string, StateCode> = new Map<string, StateCode>([
  ...ALL_STATES.map(({ code, name }): [string, StateCode] => [lettersOf(name), code]),
  ["washingtondc", "DC"],
  ["washingtonstate", "WA"],
]);

/** A state's name or postal code, in any case. A near miss gets a suggestion. */
export function parseState(text: string): Parsed<StateCode> {
  const letters = lettersOf(text);
  const code =
    NAMES.get(letters) ?? ALL_STATES.find((state) => state.code.toLowerCase() === letters)?.code;
  if (code) return ok(code);

  const begun =
    letters.length >= 3 ? [...NAMES.keys()].filter((name) => name.startsWith(letters)) : [];
  const near = begun.length > 0 ? begun : [suggest(letters, NAMES.keys()) ?? ""];
  const meant = [...new Set(near.flatMap((name) => NAMES.get(name) ?? []))].map(
    (one) => STATES[one].name,
  );
  const problem = unexpected(text.trim(), "a state, such as Ohio or OH");
  if (meant.length === 0) return err(problem);
  return err({
    ...problem,
    message: `there is no state called "${text.trim()}"; did you mean ${meant.join(" or ")}?`,
  });
}
