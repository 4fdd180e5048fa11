import { err, ok } from "@parlor/core";
import { faultIn, type Parsed } from "../../problem.ts";
import type { DealerScript, Expression, Scale } from "./script.ts";
import { readActions } from "./syntax/read-actions.ts";
import { ExpressionReader, refuseStrayOperator } from "./syntax/read-expression.ts";
import { PredealReader } from "./syntax/read-predeal.ts";
import {
  readDealCount,
  readScale,
  readSeed,
  readTitle,
  readVulnerability,
  scalesOf,
} from "./syntax/read-settings.ts";
import { isNumber, Mistake, notThe, type Token, Tokens } from "./syntax/tokens.ts";
import { COMMAND_WORDS, readSeat } from "./syntax/vocabulary.ts";

/** In characters. */
export const LONGEST_DEALER_SCRIPT: number = 1024 * 1024;

const MOST_WARNINGS = 10;

/** Reads a script in the language of `dealer`. A bare condition is a script too. */
export const parseDealerScript = (text: string): Parsed<DealerScript> => parse(text, true);

/**
 * Reads the script of a match that has begun. Nobody can mend it now, and a saved match must go on,
 * so what is in doubt is read as `dealer` reads it.
 */
export const parseMatchScript = (text: string): Parsed<DealerScript> => parse(text, false);

function parse(text: string, refusesDoubt: boolean): Parsed<DealerScript> {
  if (text.length > LONGEST_DEALER_SCRIPT)
    return err(faultIn("", "a shorter script", "the script is larger than the limit of 1 MB"));
  try {
    return ok(readScript(new Tokens(text, refusesDoubt)));
  } catch (error) {
    if (error instanceof Mistake) return err(error.problem);
    throw error;
  }
}

type Setting = "dealer" | "vulnerable" | "generate" | "produce" | "seed" | "title" | "actions";
type Settings = { -readonly [Name in Setting]: DealerScript[Name] };

function readScript(tokens: Tokens): DealerScript {
  const expressions = new ExpressionReader(tokens);
  const { variables } = expressions;
  const predeal = new PredealReader(tokens, variables);
  const counts = new Map<number | "hcp", Scale>();
  const settings: Settings = {
    dealer: null,
    vulnerable: null,
    generate: null,
    produce: null,
    seed: null,
    title: null,
    actions: null,
  };
  const warnings: string[] = [];
  let condition: Expression | null = null;
  let conditionLine = 0;

  function setCondition(expression: Expression, start: Token): void {
    if (conditionLine > 0) {
      const message = `there is a condition on line ${conditionLine} and another on line ${start.line}; to require both, join them with "&&", or else remove one`;
      tokens.doubt(start, "one condition", message);
    }
    condition = expression;
    conditionLine = start.line;
  }

  function readCondition(isNamed: boolean, start: Token): void {
    if (!isNamed && start.kind !== "word" && !expressions.isNext())
      throw notThe("a command or a condition", start, COMMAND_WORDS);
    const expression = expressions.read();
    if (!isNamed && start.line === conditionLine)
      throw notThe('an operator such as "&&" between two conditions', start);
    setCondition(expression, start);
  }

  /** Of two, `dealer` heeds the first count of deals, and the last of anything else. */
  function set<Name extends Setting>(name: Name, value: Settings[Name], command: Token): void {
    const keepsFirst = name === "generate" || name === "produce";
    const isRepeated = settings[name] !== null && settings[name] !== value;
    if (!(isRepeated && keepsFirst)) settings[name] = value;
    if (!isRepeated || warnings.length >= MOST_WARNINGS) return;
    const heeded = keepsFirst ? "first" : "last";
    warnings.push(
      `line ${command.line}: "${command.key}" is repeated, and only the ${heeded} counts`,
    );
  }

  function setCount(count: number | "hcp"): void {
    // The last to be set counts, even of two names for one count.
    counts.delete(count);
    counts.set(count, readScale(tokens));
  }

  /** A variable may be called `seed` or `Dealer`, and stand alone as the condition. */
  function isVariable(token: Token): boolean {
    const { kind, line, key } = tokens.peek(1);
    const isArgument = kind !== "symbol" && kind !== "end" && !["and", "or"].includes(key);
    return variables.hasExactly(token) && !(isArgument && line === token.line);
  }

  while (tokens.peek().kind !== "end") {
    const token = tokens.peek();
    refuseStrayOperator(token);
    if (tokens.skip(";")) continue;
    if (token.kind === "word" && !isNumber(token) && tokens.peek(1).key === "=")
      expressions.define();
    else if (isVariable(token)) readCondition(false, token);
    else if (tokens.skip("generate")) set("generate", readDealCount(tokens), token);
    else if (tokens.skip("produce")) set("produce", readDealCount(tokens), token);
    else if (tokens.skip("dealer")) set("dealer", readSeat(tokens), token);
    else if (tokens.skip("vulnerable")) set("vulnerable", readVulnerability(tokens), token);
    else if (tokens.skip("seed")) set("seed", readSeed(tokens), token);
    else if (tokens.skip("title")) set("title", readTitle(tokens), token);
    else if (tokens.skip("action"))
      set("actions", readActions(tokens, expressions, token, setCondition), token);
    else if (tokens.skip("predeal")) predeal.readList();
    else if (tokens.skip("pointcount")) setCount("hcp");
    else if (tokens.skip("altcount")) setCount(tokens.wholeNumber(0, 11));
    else readCondition(tokens.skip("condition"), token);
  }

  return {
    ...settings,
    predeal: predeal.finish(),
    scales: scalesOf(counts),
    variables: variables.all,
    condition,
    needsSolver: expressions.needsSolver,
    warnings,
  };
}
