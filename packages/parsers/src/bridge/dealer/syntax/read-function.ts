import type { Card, FinalBid } from "@parlor/core/bridge";
import { LEVELS } from "@parlor/core/bridge/internal";
import { parseCard, parseStrain } from "../../notation/spelling.ts";
import type { Expression, Measure } from "../script.ts";
import { readShapes } from "../shapes.ts";
import { notThe, type Token, type Tokens } from "./tokens.ts";
import { MEASURE_WORDS, readSeat, readSuit, STRAIN_WORDS, SUIT_WORDS } from "./vocabulary.ts";

const IS_VULNERABLE: ReadonlyMap<string, boolean> = new Map([
  ["nv", false],
  ["vul", true],
]);

const DOUBLINGS = ["", "X", "XX"] as const;

function readMeasure(tokens: Tokens, measure: Measure): Expression {
  const seat = readSeat(tokens);
  const hasSuit = measure === "quality" || (measure !== "cccc" && tokens.peek().key === ",");
  if (hasSuit) tokens.expect(",");
  return { kind: "measure", measure, seat, suit: hasSuit ? readSuit(tokens) : null };
}

function readCard(tokens: Tokens): Card {
  const token = tokens.next();
  const card = parseCard(token.key);
  if (!card.ok) throw notThe("a card such as AS or TC", token);
  return card.value;
}

/** `x3N` is 3NT. One or two x's after it double or redouble. */
function readBid(tokens: Tokens): FinalBid {
  const token = tokens.next();
  const [, digit, letters = "", doubles = ""] =
    /^x?(\d)(nt?|[shdc])(x{0,2})$/.exec(token.key) ?? [];
  const level = LEVELS.find((one) => one === Number(digit));
  const strain = parseStrain(letters);
  if (!level || !strain.ok) throw notThe("a contract such as x3N or x4S", token);
  return { level, strain: strain.value, doubling: DOUBLINGS[doubles.length] ?? "" };
}

/** What stands between the brackets of the function that `name` names. */
export function readArguments(
  tokens: Tokens,
  name: Token,
  readValue: () => Expression,
): Expression {
  const measure = MEASURE_WORDS.get(name.key);
  if (measure) return readMeasure(tokens, measure);
  const suit = SUIT_WORDS.get(name.key);
  if (suit) return { kind: "measure", measure: "length", seat: readSeat(tokens), suit };
  if (name.key.startsWith("imp")) return { kind: "imps", operand: readValue() };
  if (name.key === "rnd") return { kind: "rnd", operand: readValue() };
  if (name.key === "score") {
    const isVulnerable = tokens.oneOf(IS_VULNERABLE, "nv or vul");
    tokens.expect(",");
    const bid = readBid(tokens);
    tokens.expect(",");
    return { kind: "score", isVulnerable, bid, tricks: readValue(), line: name.line };
  }

  const seat = readSeat(tokens);
  tokens.expect(",");
  if (name.key === "shape") return { kind: "shape", seat, shapes: readShapes(tokens) };
  if (name.key === "hascard") return { kind: "hascard", seat, card: readCard(tokens) };
  const strain = tokens.oneOf(STRAIN_WORDS, "a suit or notrump");
  return { kind: "tricks", declarer: seat, strain };
}
