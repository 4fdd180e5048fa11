import { err, ok } from "@parlor/core";
import { type JSONPath, type JSONVisitor, printParseErrorCode, visit } from "jsonc-parser";
import { type Parsed, type Place, type Problem, START, unexpected } from "./problem.ts";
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

/** Reads JSON of a known shape. A title, a code fence, smart quotes and hard spaces do no harm. */
export function parseJson<Value>(text: string, shape: Shape<Value>): Parsed<Value> {
  const json = withoutTitle(text).replace(/^```\s*$/m, "");
  const read = tryJson(json) ?? tryJson(straightenQuotes(json).replaceAll("\u00a0", " "));
  if (!read) return err(syntaxProblem(json));
  const fitted = shape(read.data);
  if (fitted.ok) return ok(fitted.value);
  const { path, found, expected } = fitted.error;
  return err({ ...placeOf(json, path), found, expected, message: describeMisfit(fitted.error) });
}

function tryJson(json: string): { readonly data: unknown } | null {
  try {
    return { data: JSON.parse(json) };
  } catch {
    return null;
  }
}

/** Blanks the lines above the data, so that line numbers still hold. */
function withoutTitle(text: string): string {
  const start = Math.max(0, text.search(/^[ \t]*[[{]/m));
  const title = text.slice(0, start);
  // What holds a bracket may be the damaged beginning of the data.
  return /[[{]/.test(title) ? text : title.replace(/[^\r\n]+/g, "") + text.slice(start);
}

/** The visitor has no way to stop but a throw. Endless nesting stops it the same way. */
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
    visit(json, visitor(stop), { disallowComments: true });
  } catch {
    // Either the search is over, or it can go no further.
  }
  return finds[0];
}

/** `JSON.parse` is fast, but not every engine says where it failed. */
function syntaxProblem(json: string): Problem {
  const problem = search<Problem>(json, (stop) => ({
    onError(code, offset, length, line, column) {
      const expected = EXPECTATIONS[printParseErrorCode(code)] ?? "a JSON value";
      const found = json.slice(offset, offset + length);
      stop(unexpected(found, expected, { line: line + 1, column: column + 1 }));
    },
  }));
  return problem ?? unexpected(json, "JSON");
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
