import { listed } from "@parlor/core/internal";
import { LONGEST_QUOTE, type Place, type Problem } from "../../problem.ts";
import { suggest } from "../../words.ts";
import { nameOf, type SourceSpan } from "./yaml/tree.ts";

const MOST_REPORTED = 100;
const LONGEST_MISSPELLING = 64;

export const quoted = (text: string): string =>
  text.length > LONGEST_QUOTE ? `'${text.slice(0, LONGEST_QUOTE)}…'` : `'${text}'`;

/** 'a', 'b' or 'c'. */
export const oneOf = (words: readonly string[]): string => listed(words.map(quoted), "or");

export const nearest = (typed: string, words: Iterable<string>): string | null =>
  typed.length > LONGEST_MISSPELLING ? null : suggest(nameOf(typed), words);

/** Where a mistake is. Its `text` is looked for inside the span, to give the exact column. */
type ErrorSite = SourceSpan & { readonly text?: string };

interface Diagnostic {
  readonly culprit: ErrorSite;
  readonly expected: string;
  /** Put off where it costs a search, since only the first few mistakes are ever worded. */
  readonly message: string | (() => string);
}

/** Gathers the mistakes in a source. */
export class Diagnostics {
  readonly source: string;
  /** Names found where keys should be: most likely declared, but wrongly indented. */
  readonly strays: Set<string> = new Set();
  #mistakes: Diagnostic[] = [];
  #unreported = 0;
  /** From this offset on, mistakes are only counted. */
  #countOnlyFrom = Number.POSITIVE_INFINITY;
  #lineStarts: number[] | null = null;

  constructor(source: string) {
    this.source = source;
  }

  get isClean(): boolean {
    return this.#mistakes.length === 0;
  }

  /** Returns `null`, which is what readers give in place of a mistaken value. */
  add(culprit: ErrorSite, expected: string, message: Diagnostic["message"]): null {
    if (culprit.at >= this.#countOnlyFrom) this.#unreported++;
    else this.#mistakes.push({ culprit, expected, message });
    if (this.#mistakes.length > MOST_REPORTED * 20) this.#keepFirst();
    return null;
  }

  /** A name that nothing has. The `remedy` is offered if it is no misspelling of another. */
  unknown(
    culprit: Required<ErrorSite>,
    kind: string,
    names: () => Iterable<string>,
    remedy?: string,
  ): null {
    return this.add(culprit, `a known ${kind}`, () => {
      const meant = nearest(culprit.text, names());
      const advice = meant === null ? remedy : `did you mean ${quoted(meant)}?`;
      return `no ${kind} called ${quoted(culprit.text)}${advice ? `; ${advice}` : ""}`;
    });
  }

  placeOf(offset: number): Place {
    this.#lineStarts ??= lineStartsOf(this.source);
    const starts = this.#lineStarts;
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - (starts[low] ?? 0) + 1 };
  }

  problems(): Problem[] {
    this.#keepFirst();
    const problems = this.#mistakes.map((mistake) => this.#word(mistake));
    problems.sort((one, other) => one.line - other.line || one.column - other.column);
    const last = problems.at(-1);
    if (!last || this.#unreported === 0) return problems;
    const message = `and about ${this.#unreported} more after this`;
    return [...problems, { ...last, found: "", expected: "", message }];
  }

  /** An alias has its anchor's mistakes, which are told only once. */
  #keepFirst(): void {
    const sorted = this.#mistakes.sort((one, other) => one.culprit.at - other.culprit.at);
    const signature = ({ culprit }: Diagnostic): string =>
      `${culprit.at} ${culprit.text?.slice(0, LONGEST_QUOTE)}`;
    const distinct = new Map<string, Diagnostic>();
    for (const mistake of sorted) {
      if (!distinct.has(signature(mistake))) distinct.set(signature(mistake), mistake);
    }
    this.#mistakes = [...distinct.values()];
    const dropped = this.#mistakes.splice(MOST_REPORTED);
    this.#unreported += dropped.length;
    this.#countOnlyFrom = dropped[0]?.culprit.at ?? this.#countOnlyFrom;
  }

  #word({ culprit, expected, message }: Diagnostic): Problem {
    const found = culprit.text ?? "";
    const written = this.source.slice(culprit.at, culprit.end);
    const inset = Math.max(0, written.indexOf(found.slice(0, LONGEST_QUOTE)));
    const worded = typeof message === "string" ? message : message();
    return { ...this.placeOf(culprit.at + inset), found, expected, message: worded };
  }
}

function lineStartsOf(source: string): number[] {
  const starts = [0];
  for (let end = source.indexOf("\n"); end >= 0; end = source.indexOf("\n", end + 1)) {
    starts.push(end + 1);
  }
  return starts;
}
