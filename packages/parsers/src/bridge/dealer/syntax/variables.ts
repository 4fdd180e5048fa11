import { quote } from "../../../problem.ts";
import type { Expression, Variable } from "../script.ts";
import { isTruth } from "./comparisons.ts";
import { mistakeAt, type Token } from "./tokens.ts";
import { RESERVED_WORDS } from "./vocabulary.ts";

/** What using a variable adds to an expression. */
export interface Cost {
  readonly depth: number;
  /** Calls of `rnd`. */
  readonly draws: number;
}

interface Definition extends Cost {
  readonly name: Token;
  readonly index: number;
}

/** The variables that a script has defined so far. */
export class Variables {
  readonly all: Variable[] = [];
  /** For each, whether it is a test. */
  readonly truths: boolean[] = [];
  private readonly bySpelling = new Map<string, Definition>();
  /** `null` where two names differ only in letter case. */
  private readonly byKey = new Map<string, Definition | null>();

  checkNew(name: Token): void {
    if (RESERVED_WORDS.has(name.text)) {
      const message = `${quote(name.text)} is a word of the language; give the variable another name`;
      throw mistakeAt(name, "a new name", message);
    }
    const earlier = this.bySpelling.get(name.text)?.name.line;
    if (!earlier) return;
    const message = `${quote(name.text)} is already defined on line ${earlier}; to compare, write ==`;
    throw mistakeAt(name, "a new name", message);
  }

  add(name: Token, value: Expression, cost: Cost): void {
    const definition = { name, index: this.all.length, ...cost };
    this.all.push({ value, isRandom: cost.draws > 0 });
    this.truths.push(isTruth(value, this.truths));
    this.bySpelling.set(name.text, definition);
    this.byKey.set(name.key, this.byKey.has(name.key) ? null : definition);
  }

  find(name: Token): Definition | null {
    return this.bySpelling.get(name.text) ?? this.byKey.get(name.key) ?? null;
  }

  hasExactly({ kind, text }: Token): boolean {
    return kind === "word" && this.bySpelling.has(text);
  }

  hasInAnyCase({ key }: Token): boolean {
    return this.byKey.has(key);
  }

  names(): Iterable<string> {
    return this.bySpelling.keys();
  }
}
