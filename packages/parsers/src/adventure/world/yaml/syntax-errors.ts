import { type Diagnostics, quoted } from "../diagnostics.ts";
import type { YamlFault } from "./compose.ts";

// The library speaks of tokens and implicit keys. These are the causes, in an author's words.

const COLON = "YAML takes ': ' for the start of a value; if this is text, put it all in quotes";
const CURLY = `curly quotes do not protect ': ' from YAML; use straight ones: "..."`;
const SPEECH = "text that begins with a quotation mark must end with it; put it under '>' instead";
const TAB = "this line is indented with a tab, and YAML allows only spaces";
const INDENT = "this line is not indented like its neighbours";
const LONGEST_LINE = 10_000;

interface SourceLine {
  readonly at: number;
  readonly text: string;
}

function lineAt(source: string, offset: number): SourceLine {
  const at = offset === 0 ? 0 : source.lastIndexOf("\n", offset - 1) + 1;
  const end = source.indexOf("\n", at);
  return { at, text: source.slice(at, end < 0 ? source.length : end) };
}

/** Why a sentence, written on one line after its key, is not read as text. */
function flawIn(value: string): { readonly inset: number; readonly message: string } | null {
  const first = value.charAt(0);
  if (/^(?:"[^"]*"|'[^']*') *[^ #]/.test(value)) return { inset: 0, message: SPEECH };
  if (/^(?:\{[\w ]+\} *[^ #]|\[[\w ]+\] *[^ #]|[!@`%]|\*\S* +[^ #]|[-?] )/.test(value)) {
    return { inset: 0, message: `text that begins with ${quoted(first)} must be put in quotes` };
  }
  const colon = /["'{[&|>#]/.test(first) ? -1 : value.search(/:(?: |$)/);
  if (colon < 0) return null;
  return /[“‘„]/.test(first) ? { inset: 0, message: CURLY } : { inset: colon, message: COLON };
}

interface RepairedSource {
  readonly source: string;
  /** The offsets of the values that were written over. */
  readonly gaps: ReadonlySet<number>;
}

/** Reports the sentences that YAML choked on, and writes over them so that the rest can be read. */
export function repairLines(report: Diagnostics, faults: readonly YamlFault[]): RepairedSource {
  const { source } = report;
  const gaps = new Set<number>();
  let mended = "";
  let seen = -1;
  for (const fault of faults) {
    if (fault.at <= seen) continue;
    const line = lineAt(source, fault.at);
    seen = line.at + line.text.length;
    if (line.text.length > LONGEST_LINE) continue;
    const [, lead, value] = /^( *(?:- +)?[^\s:#"'{[-][^:]*: +)(\S.*)$/.exec(line.text) ?? [];
    if (lead === undefined || value === undefined) continue;
    const at = line.at + lead.length;
    // A fault before the value is one of indentation.
    const flaw = fault.at >= at ? flawIn(value) : null;
    if (!flaw) continue;
    report.add({ at: at + flaw.inset, end: seen }, "text", flaw.message);
    mended += source.slice(mended.length, at) + "x".repeat(value.length);
    gaps.add(at);
  }
  return { source: mended + source.slice(mended.length), gaps };
}

/** Where the quote or bracket was opened that the library found still open at `offset`. */
function opening(source: string, offset: number, closer: string): number {
  const opener = { "}": "{", "]": "[" }[closer];
  if (opener === undefined) {
    const before = source.slice(0, offset);
    const starts = [": ", "- ", ", ", "["].map((lead) => {
      const index = before.lastIndexOf(lead + closer);
      return index < 0 ? -1 : index + lead.length;
    });
    return Math.max(...starts) < 0 ? offset : Math.max(...starts);
  }
  let depth = 0;
  for (let index = offset - 1; index >= 0; index--) {
    if (source[index] === closer) depth++;
    if (source[index] === opener && depth-- === 0) return index;
  }
  return offset;
}

function causeOf(source: string, { at, code, message }: YamlFault): [at: number, message: string] {
  if (code === "OURS") return [at, message];
  const line = lineAt(source, at);
  if (code === "TAB_AS_INDENT" || /^ *\t/.test(line.text)) return [line.at, TAB];
  const [, closer] = /(?:Missing closing |end with a )(["'}\]])/.exec(message) ?? [];
  if (closer) return [opening(source, at, closer), `this is never closed by a ${closer}`];
  if (code === "TAG_RESOLVE_FAILED") return [at, "text that begins with '!' must be put in quotes"];
  if (code === "BLOCK_IN_FLOW") return [at, COLON];
  const firstWord = line.at + Math.max(0, line.text.search(/\S/));
  if (code === "BAD_INDENT") return [firstWord, INDENT];
  const hasColon = /:(?:\s|$)/.test(line.text.slice(at - line.at));
  if (code === "BLOCK_AS_IMPLICIT_KEY" && !hasColon) {
    const next = at + source.slice(at).search(/^(?!.*#).*?:(?:\s|$)/m);
    const advice = "indent it less if it is a key, or put the text in quotes";
    return [Math.max(at, next), `this line continues the text above, yet holds ': '; ${advice}`];
  }
  if (code === "BLOCK_AS_IMPLICIT_KEY") return [at, COLON];
  if (/^Implicit (?:map )?keys/.test(message)) {
    const advice = /\S:\S/.test(line.text)
      ? "put a space after the colon"
      : "check its indentation";
    return [at, `expected 'key: value' on this line; ${advice}`];
  }
  if (code === "KEY_OVER_1024_CHARS") return [at, "this is too long for a name"];
  if (at <= firstWord && code !== "BAD_SCALAR_START") return [firstWord, INDENT];
  const detail = message.charAt(0).toLowerCase() + message.slice(1, 100);
  return [at, `this cannot be read as YAML (${detail}); if it is text, put it in quotes`];
}

export function explain(report: Diagnostics, fault: YamlFault): null {
  const [at, message] = causeOf(report.source, fault);
  return report.add({ at, end: at }, "YAML", message);
}
