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

/** Reads what follows `action`, which may be nothing. A comma too many, or one too few, does no harm. */
export function readActions(
  tokens: Tokens,
  expressions: ExpressionReader,
  command: Token,
  onCondition: (condition: Expression, start: Token) => void,
): Action[] {
  const actions: Action[] = [];
  let cells = 0;
  let opener: Token | null = command;
  while (hasAnother()) {
    actions.push(readAction());
    opener = tokens.peek().key === "," ? tokens.next() : null;
  }
  return actions;

  /** After `action` or a comma, a word that begins nothing else is a misspelt action. */
  function hasAnother(): boolean {
    const token = tokens.peek();
    if (tokens.peek(1).key === "=") return false;
    if (ACTION_WORDS.has(token.key))
      return opener !== null || !expressions.variables.hasExactly(token);
    if (!opener || token.kind === "end" || token.key === ";" || COMMAND_WORDS.has(token.key))
      return false;
    return token.line === opener.line || !expressions.isNext();
  }

  function readAction(): Action {
    const name = tokens.next();
    switch (name.key) {
      case "printall":
      case "printew":
      case "printns":
      case "printpbn":
        return { kind: name.key };
      case "printcompact":
      case "printoneline":
        return { kind: name.key, value: readValueAfter(name) };
      case "print":
        return readPrint();
      case "printes":
        return { kind: "printes", items: readItems() };
      case "average":
        return { kind: "average", label: readLabel(), value: expressions.read() };
      case "frequency":
        return readFrequency();
      default:
        if (UNSUPPORTED_WORDS.has(name.key)) throw unsupported(name);
        throw notThe("an action such as printall or average", name, ACTION_WORDS);
    }
  }

  /** Without brackets, `dealer` takes it for the condition. So do we, unless it is a count on the same line. */
  function readValueAfter(action: Token): Expression | null {
    const start = tokens.peek();
    if (start.key === "(") return expressions.read();
    if (start.line !== action.line || !expressions.isNext()) return null;
    const value = expressions.read();
    if (tokens.peek().key === "," || !isTruth(value, expressions.variables.truths)) return value;
    onCondition(value, start);
    return null;
  }

  function readPrint(): Action {
    tokens.expect("(");
    const named = new Set([readSeat(tokens)]);
    while (tokens.skip(",")) named.add(readSeat(tokens));
    tokens.expect(")");
    return { kind: "print", seats: SEATS.filter((seat) => named.has(seat)) };
  }

  /** The program wants brackets round the list and its manual shows none, so both will do. */
  function readItems(): (string | Expression)[] {
    const isBracketed = tokens.skip("(");
    const items = [readItem()];
    while (tokens.peek().key === "," && !ACTION_WORDS.has(tokens.peek(1).key)) {
      tokens.next();
      items.push(readItem());
    }
    if (isBracketed) tokens.expect(")");
    return items;
  }

  function readItem(): string | Expression {
    if (tokens.skip("\\n")) return "\n";
    if (tokens.peek().kind !== "string") return expressions.read();
    return tokens.next().text.replaceAll("\\n", "\n");
  }

  function readLabel(): string {
    return tokens.peek().kind === "string" ? tokens.next().text : "";
  }

  function readFrequency(): Action {
    const label = readLabel();
    const start = tokens.peek();
    tokens.expect("(");
    const rows = readAxis();
    const columns = tokens.skip(",") ? readAxis() : null;
    tokens.expect(")");
    cells += cellsAlong(rows) * cellsAlong(columns);
    if (cells <= MOST_CELLS) return { kind: "frequency", label, rows, columns };
    const message = "frequency tables may have a million cells in all; narrow the bounds";
    throw mistakeAt(start, "narrower bounds", message);
  }

  function readAxis(): Axis {
    const value = expressions.read();
    tokens.expect(",");
    const low = tokens.wholeNumber(-LARGEST_NUMBER, LARGEST_NUMBER);
    tokens.expect(",");
    // With no value between the bounds, the table has only its Low and High.
    return { value, low, high: tokens.wholeNumber(low - 1, LARGEST_NUMBER) };
  }
}
