import { SEATS } from "@parlor/core/bridge";
import type { Action, Axis, Expression } from "../script.ts";
import { isTruth } from "./comparisons.ts";
import { type ExpressionReader, LARGEST_NUMBER, unsupported } from "./read-expression.ts";
import { mistakeAt, notThe, type Token, type Tokens } from "./tokens.ts";
import { ACTION_WORDS, COMMAND_WORDS, readSeat, UNSUPPORTED_WORDS } from "./vocabulary.ts";

/** In all of a script's frequency tables together. */
const MOST_CELLS = 1_000_000;

const cellsAlong = (axis: Axis | null): number =>
  axis ? Math.max(1, axis.high - axis.low + 1) : 1;

type OnCondition = (condition: Expression, start: Token) => void;

export class ActionReader {
  private readonly tokens: Tokens;
  private readonly expressions: ExpressionReader;
  private readonly onCondition: OnCondition;
  private cells = 0;

  constructor(tokens: Tokens, expressions: ExpressionReader, onCondition: OnCondition) {
    this.tokens = tokens;
    this.expressions = expressions;
    this.onCondition = onCondition;
  }

  /** Reads what follows `action`, which may be nothing. A comma too many, or one too few, does no harm. */
  readList(command: Token): Action[] {
    const { tokens } = this;
    const actions: Action[] = [];
    this.cells = 0;
    let opener: Token | null = command;
    while (this.hasAnother(opener)) {
      actions.push(this.readAction());
      opener = tokens.peek().key === "," ? tokens.next() : null;
    }
    return actions;
  }

  /** After `action` or a comma, a word that begins nothing else is a misspelt action. */
  private hasAnother(opener: Token | null): boolean {
    const token = this.tokens.peek();
    if (this.tokens.peek(1).key === "=") return false;
    if (ACTION_WORDS.has(token.key))
      return opener !== null || !this.expressions.variables.hasExactly(token);
    if (!opener || token.kind === "end" || token.key === ";" || COMMAND_WORDS.has(token.key))
      return false;
    return token.line === opener.line || !this.expressions.isNext();
  }

  private readAction(): Action {
    const { tokens, expressions } = this;
    const name = tokens.next();
    switch (name.key) {
      case "printall":
      case "printew":
      case "printns":
      case "printpbn":
        return { kind: name.key };
      case "printcompact":
      case "printoneline":
        return { kind: name.key, value: this.readValueAfter(name) };
      case "print":
        return this.readPrint();
      case "printes":
        return { kind: "printes", items: this.readItems() };
      case "average":
        return { kind: "average", label: this.readLabel(), value: expressions.read() };
      case "frequency":
        return this.readFrequency();
      default:
        if (UNSUPPORTED_WORDS.has(name.key)) throw unsupported(name);
        throw notThe("an action such as printall or average", name, ACTION_WORDS);
    }
  }

  /** Without brackets, `dealer` takes it for the condition. So do we, unless it is a count on the same line. */
  private readValueAfter(action: Token): Expression | null {
    const { tokens, expressions } = this;
    const start = tokens.peek();
    if (start.key === "(") return expressions.read();
    if (start.line !== action.line || !expressions.isNext()) return null;
    const value = expressions.read();
    if (tokens.peek().key === "," || !isTruth(value, expressions.variables.truths)) return value;
    this.onCondition(value, start);
    return null;
  }

  private readPrint(): Action {
    this.tokens.expect("(");
    const named = new Set([readSeat(this.tokens)]);
    while (this.tokens.skip(",")) named.add(readSeat(this.tokens));
    this.tokens.expect(")");
    return { kind: "print", seats: SEATS.filter((seat) => named.has(seat)) };
  }

  /** The program wants brackets round the list and its manual shows none, so both will do. */
  private readItems(): (string | Expression)[] {
    const { tokens } = this;
    const isBracketed = tokens.skip("(");
    const items = [this.readItem()];
    while (tokens.peek().key === "," && !ACTION_WORDS.has(tokens.peek(1).key)) {
      tokens.next();
      items.push(this.readItem());
    }
    if (isBracketed) tokens.expect(")");
    return items;
  }

  private readItem(): string | Expression {
    if (this.tokens.skip("\\n")) return "\n";
    if (this.tokens.peek().kind !== "string") return this.expressions.read();
    return this.tokens.next().text.replaceAll("\\n", "\n");
  }

  private readLabel(): string {
    return this.tokens.peek().kind === "string" ? this.tokens.next().text : "";
  }

  private readFrequency(): Action {
    const label = this.readLabel();
    const start = this.tokens.peek();
    this.tokens.expect("(");
    const rows = this.readAxis();
    const columns = this.tokens.skip(",") ? this.readAxis() : null;
    this.tokens.expect(")");
    this.cells += cellsAlong(rows) * cellsAlong(columns);
    if (this.cells <= MOST_CELLS) return { kind: "frequency", label, rows, columns };
    const message = "frequency tables may have a million cells in all; narrow the bounds";
    throw mistakeAt(start, "narrower bounds", message);
  }

  private readAxis(): Axis {
    const value = this.expressions.read();
    this.tokens.expect(",");
    const low = this.tokens.wholeNumber(-LARGEST_NUMBER, LARGEST_NUMBER);
    this.tokens.expect(",");
    // With no value between the bounds, the table has only its Low and High.
    return { value, low, high: this.tokens.wholeNumber(low - 1, LARGEST_NUMBER) };
  }
}
