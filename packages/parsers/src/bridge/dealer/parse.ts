import { err, ok } from "@parlor/core";
import { RANKS, type Seat, type Vulnerability } from "@parlor/core/bridge";
import { faultIn, type Parsed } from "../../problem.ts";
import { ActionReader } from "./read-actions.ts";
import { ExpressionReader, refuseStrayOperator } from "./read-expression.ts";
import { PredealReader } from "./read-predeal.ts";
import type { DealerScript, Expression, Scale } from "./script.ts";
import { isNumber, Mistake, mistakeAt, notThe, Tokens } from "./tokens.ts";
import { COMMAND_WORDS, readSeat, USUAL_SCALES } from "./vocabulary.ts";

/** In characters. */
export const LONGEST_DEALER_SCRIPT: number = 1024 * 1024;

const MOST_POINTS = 1_000_000;
const MOST_WARNINGS = 10;

const VULNERABILITY_WORDS: ReadonlyMap<string, Vulnerability> = new Map([
  ["none", "None"],
  ["ns", "NS"],
  ["ew", "EW"],
  ["all", "All"],
  ["both", "All"],
]);

/** Reads a script in the language of `dealer`. A bare condition is a script too. */
export function parseDealerScript(text: string): Parsed<DealerScript> {
  if (text.length > LONGEST_DEALER_SCRIPT)
    return err(faultIn("", "a shorter script", "the script is larger than the limit of 1 MB"));
  try {
    return ok(readScript(new Tokens(text)));
  } catch (error) {
    if (error instanceof Mistake) return err(error.problem);
    throw error;
  }
}

function readScale(tokens: Tokens): Scale {
  const scale: number[] = [];
  do {
    if (scale.length === RANKS.length)
      throw mistakeAt(tokens.peek(), "13 numbers at most", "a count has one number for each rank");
    scale.push(tokens.wholeNumber(-MOST_POINTS, MOST_POINTS));
  } while (tokens.skip(",") || isNumber(tokens.peek()) || tokens.peek().key === "-");
  return scale;
}

function readDealCount(tokens: Tokens): number {
  const count = tokens.wholeNumber(1, Number.MAX_SAFE_INTEGER);
  // Otherwise `produce 10 000` would be ten deals and a condition that is never met.
  const isSplit = [",", "."].includes(tokens.peek().key) || /^\d{3}$/.test(tokens.peek().key);
  if (!isSplit) return count;
  throw mistakeAt(tokens.peek(), "a command", "write the number as digits alone, such as 10000");
}

function readScript(tokens: Tokens): DealerScript {
  const expressions = new ExpressionReader(tokens);
  const actions = new ActionReader(tokens, expressions);
  const predeal = new PredealReader(tokens);
  const scales = { ...USUAL_SCALES };
  const { warnings } = expressions;
  let dealer: Seat | null = null;
  let vulnerable: Vulnerability | null = null;
  let generate: number | null = null;
  let produce: number | null = null;
  let condition: Expression | null = null;
  let conditionLine = 0;

  function readCondition(): Expression {
    const start = tokens.peek();
    const isNamed = tokens.skip("condition");
    if (!isNamed && start.kind !== "word" && !expressions.isNext())
      throw notThe("a command or a condition", start, COMMAND_WORDS);
    const expression = expressions.read();
    if (!isNamed && start.line === conditionLine)
      throw notThe('an operator such as "&&" between two conditions', start);
    if (conditionLine > 0) {
      const advice = 'to require both, join them with "&&"';
      warnings.add(
        `line ${start.line}: this condition replaces the one on line ${conditionLine}; ${advice}`,
      );
    }
    conditionLine = start.line;
    return expression;
  }

  while (tokens.peek().kind !== "end") {
    const token = tokens.peek();
    refuseStrayOperator(token);
    if (tokens.skip(";")) continue;
    if (token.kind === "word" && !isNumber(token) && tokens.peek(1).key === "=")
      expressions.define();
    else if (tokens.skip("generate")) generate = readDealCount(tokens);
    else if (tokens.skip("produce")) produce = readDealCount(tokens);
    else if (tokens.skip("dealer")) dealer = readSeat(tokens);
    else if (tokens.skip("vulnerable"))
      vulnerable = tokens.oneOf(VULNERABILITY_WORDS, "none, NS, EW or all");
    else if (tokens.skip("predeal")) predeal.readList();
    else if (tokens.skip("pointcount")) scales.hcp = readScale(tokens);
    else if (tokens.skip("altcount")) scales[`pt${tokens.wholeNumber(0, 9)}`] = readScale(tokens);
    else if (tokens.skip("action")) actions.readList();
    else condition = readCondition();
  }

  return {
    dealer,
    vulnerable,
    generate,
    produce,
    predeal: predeal.finish(),
    scales,
    variables: expressions.variables,
    condition,
    actions: actions.actions,
    needsSolver: expressions.needsSolver,
    warnings: [...warnings].slice(0, MOST_WARNINGS),
  };
}
