import { quote } from "../../../problem.ts";
import { suggest } from "../../../words.ts";
import type { Expression, Operation } from "../script.ts";
import {
  COMPARISONS,
  type Compared,
  deniedCount,
  readAsInC,
  readComparisons,
  sharesComparison,
} from "./comparisons.ts";
import { readArguments } from "./read-function.ts";
import { isNumber, type Mistake, mistakeAt, notThe, type Token, type Tokens } from "./tokens.ts";
import { Variables } from "./variables.ts";
import {
  ACTION_WORDS,
  COMMAND_WORDS,
  FUNCTION_WORDS,
  RESERVED_WORDS,
  UNSUPPORTED_WORDS,
} from "./vocabulary.ts";

/** Reading, compiling and running all recurse this far, variables included. */
const DEEPEST_NESTING = 200;

/** A variable that calls `rnd` is worked out at each use, so a few lines could ask for billions. */
const MOST_DRAWS = 1000;

export const LARGEST_NUMBER: number = 2 ** 31 - 1;

/** As in C, from the loosest to the tightest. */
const PRECEDENCE: readonly (readonly Operation["operator"][])[] = [
  ["+", "-"],
  ["*", "/", "%"],
];

const A_VALUE = "a number, a function or a variable";

export const unsupported = (token: Token): Mistake =>
  mistakeAt(token, "a supported word", `${quote(token.text)} is not supported`);

/** Reads expressions, and remembers the variables that later ones may use. */
export class ExpressionReader {
  readonly variables: Variables = new Variables();
  needsSolver = false;
  private readonly tokens: Tokens;
  private depth = 0;
  private deepest = 0;
  private draws = 0;

  constructor(tokens: Tokens) {
    this.tokens = tokens;
  }

  /** Reads `name = expression`. */
  define(): void {
    const name = this.tokens.next();
    this.variables.checkNew(name);
    this.tokens.expect("=");
    this.deepest = 0;
    const value = this.read();
    this.variables.add(name, value, { depth: this.deepest, draws: this.draws });
  }

  read(): Expression {
    if (this.depth === 0) this.draws = 0;
    return this.nested(() => {
      const test = this.readList("any", ["||", "or"], () =>
        this.readList("all", ["&&", "and"], () => this.readComparisons()),
      );
      if (!this.tokens.skip("?")) return test;
      const ifTrue = this.read();
      this.tokens.expect(":");
      return { kind: "choice", test, ifTrue, ifFalse: this.read() };
    });
  }

  /** Whether an expression comes next, where one may be left out. */
  isNext(): boolean {
    const token = this.tokens.peek();
    if (this.tokens.peek(1).key === "=") return false;
    if (["(", "!", "not", "-"].includes(token.key) || FUNCTION_WORDS.has(token.key)) return true;
    return isNumber(token) || this.variables.hasInAnyCase(token);
  }

  private reach(depth: number, token: Token): void {
    this.deepest = Math.max(this.deepest, depth);
    if (depth <= DEEPEST_NESTING) return;
    const message = `brackets and variables are nested more than ${DEEPEST_NESTING} deep here`;
    throw mistakeAt(token, "a simpler expression", message);
  }

  private draw(draws: number, token: Token): void {
    this.draws += draws;
    if (this.draws <= MOST_DRAWS) return;
    throw mistakeAt(token, "a simpler expression", '"rnd" is called more than 1,000 times here');
  }

  private nested(read: () => Expression): Expression {
    this.reach(++this.depth, this.tokens.peek());
    const expression = read();
    this.depth--;
    return expression;
  }

  private readList(kind: "all" | "any", joins: string[], readTerm: () => Expression): Expression {
    const start = this.tokens.peek();
    const first = readTerm();
    const terms = [first];
    while (this.tokens.skip(...joins)) terms.push(readTerm());
    if (sharesComparison(terms)) {
      const message = `each side of "${joins[1]}" needs a comparison of its own, as in hcp(south) == 15 or hcp(south) == 16`;
      this.tokens.doubt(start, "a comparison on each side", message);
    }
    return terms.length === 1 ? first : { kind, terms };
  }

  private readComparisons(): Expression {
    const start = this.tokens.peek();
    const first = this.readChain(0);
    const steps: Compared[] = [];
    for (;;) {
      const operator = COMPARISONS.find((one) => one === this.tokens.peek().key);
      if (!operator) break;
      steps.push({ operator, line: this.tokens.next().line, operand: this.readChain(0) });
    }
    const isDenial = start.key === "!" || start.key === "not";
    const count = isDenial ? deniedCount(first, steps, this.variables.truths) : null;
    if (count && first.kind === "not")
      return { kind: "not", operand: this.compare(start, count, steps) };
    if (count)
      this.tokens.doubt(
        start,
        "brackets",
        `"${start.key}" could deny the first count or the whole comparison; add brackets`,
      );
    return this.compare(start, first, steps);
  }

  private compare(start: Token, first: Expression, steps: readonly Compared[]): Expression {
    const meant = readComparisons(first, steps, this.variables.truths);
    if (meant) return meant;
    const message =
      'these comparisons do not make a range such as 15 <= hcp(south) <= 17; join them with "&&", or add brackets';
    this.tokens.doubt(start, "a range", message);
    return readAsInC(first, steps);
  }

  private readChain(level: number): Expression {
    const operators = PRECEDENCE[level];
    if (!operators) return this.readOperand();
    const first = this.readChain(level + 1);
    const steps: Operation[] = [];
    for (;;) {
      const operator = operators.find((one) => one === this.tokens.peek().key);
      if (!operator) return steps.length === 0 ? first : { kind: "chain", first, steps };
      const { line } = this.tokens.next();
      steps.push({ operator, line, operand: this.readChain(level + 1) });
    }
  }

  private readOperand(): Expression {
    const { tokens } = this;
    const readInner = (): Expression => this.nested(() => this.readOperand());
    if (isNumber(tokens.peek()))
      return { kind: "number", value: tokens.wholeNumber(0, LARGEST_NUMBER) };
    if (tokens.skip("!", "not")) return { kind: "not", operand: readInner() };
    if (tokens.skip("-")) return { kind: "negative", operand: readInner() };
    if (tokens.skip("(")) return this.closed(this.read());

    const name = tokens.next();
    const isCall = tokens.peek().key === "(";
    // Names are told apart by letter case, so `HCP` may be a variable.
    if (!FUNCTION_WORDS.has(name.key) || (!isCall && this.variables.hasInAnyCase(name)))
      return this.use(name, isCall);
    refuseStrayOperator(tokens.peek());
    tokens.expect("(");
    const call = readArguments(tokens, name, () => this.read());
    if (call.kind === "tricks") this.needsSolver = true;
    if (call.kind === "rnd") this.draw(1, name);
    return this.closed(call);
  }

  private closed(expression: Expression): Expression {
    // Here a comma is more likely an argument too many.
    if (this.tokens.peek().key !== ",") refuseStrayOperator(this.tokens.peek());
    this.tokens.expect(")");
    return expression;
  }

  private use(name: Token, isCall: boolean): Expression {
    const variable = this.variables.find(name);
    if (!variable) throw this.unknown(name, isCall);
    this.reach(this.depth + variable.depth, name);
    this.draw(variable.draws, name);
    return { kind: "variable", index: variable.index };
  }

  private unknown(name: Token, isCall: boolean): Mistake {
    if (UNSUPPORTED_WORDS.has(name.key)) return unsupported(name);
    if (ACTION_WORDS.has(name.key))
      return mistakeAt(name, A_VALUE, `${quote(name.text)} belongs in the list after "action"`);
    if (name.kind !== "word" || RESERVED_WORDS.has(name.key)) return notThe(A_VALUE, name);
    const known = isCall ? FUNCTION_WORDS : [...this.variables.names(), ...COMMAND_WORDS];
    const meant = suggest(name.key, known);
    const cause = isCall ? "is not a supported function" : "has not been defined";
    const advice = meant ? `; did you mean ${quote(meant)}?` : "";
    return mistakeAt(name, A_VALUE, `${quote(name.text)} ${cause}${advice}`);
  }
}

const STRAY_OPERATORS: ReadonlyMap<string, string> = new Map([
  ["=", "to compare, write ==, >= or <="],
  ["&", 'write && or "and"'],
  [",", 'join conditions with && or "and"'],
  ["{", "the shapes of the dpp pre-processor are not supported"],
  ["|", 'write || or "or"'],
  [".", "numbers are whole, and cccc and quality count in hundredths"],
]);

/** Explains the slips that most often end an expression too soon. */
export function refuseStrayOperator(token: Token): void {
  const advice = STRAY_OPERATORS.get(token.key);
  if (advice) throw mistakeAt(token, "an operator", `"${token.key}" cannot stand here; ${advice}`);
}
