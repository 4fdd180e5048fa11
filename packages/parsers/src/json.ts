import { err, ok } from "@parlor/core";
import { type JSONPath, type JSONVisitor, printParseErrorCode, visit } from "jsonc-parser";
import { faultIn, type Parsed, type Place, type Problem, START, unexpected } from "./problem.ts";
import { describeMisfit, type Shape } from "./shape.ts";
import { straightenQuotes } from "./words.ts";

const EXPECTATIONS: Readonly<Record<string, string>> = {
  PropertyNameExpected: "a name in quotes",
  ColonExpected: "a colon",
  CommaExpected: "a comma",
  CloseBraceExpected: "a closing }",
  CloseBracketExpected: "a closing ]",
  EndOfFileExpected: "the end of the file",
  UnexpectedEndOfString: "a closing quote",
  InvalidNumberFormat: "a number",
};

const LONGEST_TITLE = 65_536;
const BLOCK = 65_536;
/** The visitor can take thirty bytes a character, so a fault is looked for only this far in. */
const LONGEST_SEARCH = 4 * 1024 * 1024;
const FAR_FAULT = "its JSON is broken or cut short, and too long for the place to be found";

/** Reads JSON of a known shape. A title, a code fence, smart quotes and hard spaces do no harm. */
export function parseJson<Value>(text: string, shape: Shape<Value>): Parsed<Value> {
  const json = withoutTitle(text).replace(/^```\s*$/m, "");
  const read = readJson(json) ?? readJson(retyped(json)) ?? err(syntaxProblem(json));
  if (!read.ok) return read;
  const fitted = shape(read.value);
  if (fitted.ok) return ok(fitted.value);
  const { path, found, expected } = fitted.error;
  return err({ ...placeOf(json, path), found, expected, message: describeMisfit(fitted.error) });
}

/** `null` if the syntax is at fault. */
function readJson(json: string): Parsed<unknown> | null {
  try {
    return ok(JSON.parse(json));
  } catch {
    return null;
  }
}

/** Undoes a word processor's work. In blocks, since a replacement holds all its matches at once. */
function retyped(json: string): string {
  const blocks: string[] = [];
  for (let start = 0; start < json.length; start += BLOCK) {
    const block = straightenQuotes(json.slice(start, start + BLOCK));
    blocks.push(block.replace(/\u00a0/g, " "));
  }
  return blocks.join("");
}

/** Blanks the lines above the data, so that line numbers still hold. */
function withoutTitle(text: string): string {
  const start = Math.max(0, text.slice(0, LONGEST_TITLE).search(/^[ \t]*[[{]/m));
  const title = text.slice(0, start);
  // What holds a bracket may be the damaged beginning of the data.
  return /[[{]/.test(title) ? text : title.replace(/[^\r\n]+/g, "") + text.slice(start);
}

/** The visitor has no way to stop but a throw. */
function search<Found>(
  json: string,
  visitor: (stop: (found: Found) => never) => JSONVisitor,
): Found | undefined {
  const finds: Found[] = [];
  const stop = (found: Found): never => {
    finds.push(found);
    throw new Error("found");
  };
  try {
    visit(json.slice(0, LONGEST_SEARCH), visitor(stop), { disallowComments: true });
  } catch {
    // The search is over.
  }
  return finds[0];
}

/** `JSON.parse` is fast, but not every engine says where it failed. */
function syntaxProblem(json: string): Problem {
  const problem = search<Problem | null>(json, (stop) => ({
    onError(code, offset, length, line, column) {
      // Where the search ends, it may have cut a good token in two.
      if (offset + length >= LONGEST_SEARCH) stop(null);
      const expected = EXPECTATIONS[printParseErrorCode(code)] ?? "a JSON value";
      const found = json.slice(offset, offset + length);
      stop(unexpected(found, expected, { line: line + 1, column: column + 1 }));
    },
  }));
  if (problem) return problem;
  return json.length < LONGEST_SEARCH ? unexpected(json, "JSON") : faultIn("", "JSON", FAR_FAULT);
}

function placeOf(json: string, path: readonly (string | number)[]): Place {
  const place = search<Place>(json, (stop) => {
    const at = (line: number, column: number, pathHere: () => JSONPath): void => {
      const here = pathHere();
      const isIt = here.length === path.length && here.every((key, depth) => key === path[depth]);
      if (isIt) stop({ line: line + 1, column: column + 1 });
    };
    return {
      onLiteralValue: (_value, _offset, _length, ...place) => at(...place),
      onObjectBegin: (_offset, _length, ...place) => at(...place),
      onArrayBegin: (_offset, _length, ...place) => at(...place),
    };
  });
  return place ?? START;
}
