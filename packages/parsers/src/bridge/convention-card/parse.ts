import { err } from "@parlor/core";
import type { ConventionCard } from "@parlor/core/bridge";
import { isMap, isScalar, isSeq, type ParsedNode, parseDocument, type YAMLError } from "yaml";
import { type Parsed, type Problem, placeAt, quote, START } from "../../problem.ts";
import { cardFrom, NOT_A_CARD, problemAt } from "./settings.ts";

/** In characters. A card with every setting and its comments is a fifth of this. */
export const LONGEST_CARD_FILE = 20_000;

export const CARD_TOO_LARGE: string = `this is too large to be a convention card, which has at most ${LONGEST_CARD_FILE.toLocaleString("en-US")} characters`;

// The failsafe schema keeps `no` and `0314` as text. Our own check for a repeated key knows its spellings.
const OPTIONS = { schema: "failsafe", uniqueKeys: false, prettyErrors: false } as const;

/** Mends what people type and YAML forbids, and keeps each line where it was. */
const mended = (text: string): string =>
  text
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/[\t\p{Zs}]/gu, " ")
    .replace(/^( *\w[\w -]*):(?=\S)/gm, "$1: ");

/** A range may be written as `[12, 14]`, or with `min` and `max` as JSON has it. */
function textOf(node: ParsedNode | null, source: string): string {
  if (node === null) return "";
  if (isScalar(node)) return node.source;
  const ends: unknown[] = isMap(node)
    ? [node.get("min"), node.get("max")]
    : isSeq(node)
      ? [node.get(0), node.get(1)]
      : [];
  const isPair = (isMap(node) || isSeq(node)) && node.items.length === 2;
  return isPair && ends.every((end) => /^\d+$/.test(String(end)))
    ? ends.join("-")
    : source.slice(node.range[0], node.range[1]).trim();
}

function syntaxProblem({ code, pos: [at] }: YAMLError, source: string): Problem {
  // A quote that is never closed is found out only at the end.
  const opening = code === "MISSING_CHAR" ? source.search(/^[^#\n]*: +("[^"\n]*|'[^'\n]*)$/m) : -1;
  const place = placeAt(source, opening < 0 ? at : opening);
  const line = source.split("\n")[place.line - 1]?.trim() ?? "";
  const message =
    code === "MULTIPLE_DOCS"
      ? 'a file holds one card, and "---" starts another'
      : `cannot read ${quote(line)}; write each setting on its own line, not indented, as "stayman: false", and put a name with punctuation between quotes`;
  return problemAt(place, line, "a setting and its value", message);
}

/** Reads a card's YAML file: its `base`, and whatever differs from that. */
export function parseConventionCard(text: string): Parsed<ConventionCard> {
  if (text.length > LONGEST_CARD_FILE) return err(problemAt(START, "", "a card", CARD_TOO_LARGE));
  const source = mended(text);
  const { contents, errors } = parseDocument(source, OPTIONS);
  const [error] = errors;
  if (error && /^ *\w[\w -]*: /m.test(source)) return err(syntaxProblem(error, source));
  if (error || !isMap(contents)) return err(problemAt(START, "", "a card", NOT_A_CARD));
  return cardFrom(
    contents.items.map(({ key, value }) => ({
      key: textOf(key, source),
      value: textOf(value, source),
      keyPlace: placeAt(source, key.range[0]),
      valuePlace: placeAt(source, (value ?? key).range[0]),
    })),
  );
}
