import {
  BASE_SYSTEMS,
  type Board,
  type BySide,
  type Contract,
  contractOf,
  type FieldResult,
  type RobotPair,
  SEATS,
  STRAINS,
} from "@parlor/core/bridge";
import { HAND_SIZE, LEVELS, SIDES, STRENGTHS, startOf } from "@parlor/core/bridge/internal";
import * as v from "valibot";
import { wholeNumber } from "../../shape.ts";
import { cardShape } from "../convention-card/shape.ts";
import { formatContract } from "../notation/contract.ts";
import { call, card } from "../notation/json-shapes.ts";

/** Of a pair's name, or of what a file says about a call. */
export const LONGEST_FIELD_TEXT = 240;
const MOST_ROBOT_TABLES = 20;
export const MOST_RESULTS = 2000;

/** It is shown to a room's guests, and written into a row of PBN. */
const text = v.pipe(
  v.string(),
  v.maxLength(LONGEST_FIELD_TEXT),
  v.check((line) => /^[^\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+$/u.test(line), "one line of text"),
);

const bothSides = <Value>(
  one: v.GenericSchema<unknown, Value>,
): v.GenericSchema<unknown, BySide<Value>> => v.object({ NS: one, EW: one });

export const contract: v.GenericSchema<unknown, Contract> = v.object({
  level: v.picklist(LEVELS),
  strain: v.picklist(STRAINS),
  doubling: v.picklist(["", "X", "XX"]),
  declarer: v.picklist(SEATS),
});

const robotPair: v.GenericSchema<unknown, RobotPair> = v.pipe(
  v.object({
    number: wholeNumber(2, 1 + MOST_ROBOT_TABLES),
    base: v.picklist(BASE_SYSTEMS),
    notrump: v.object({ min: v.number(), max: v.number() }),
    strength: v.picklist(STRENGTHS),
  }),
  v.check(
    ({ base, notrump }) => cardShape({ name: base, base, notrump }).ok,
    "a pair with a notrump range that its system allows",
  ),
);

export const robotField: v.GenericSchema<unknown, BySide<RobotPair>[]> = v.pipe(
  v.array(bothSides(robotPair)),
  v.minLength(1),
  v.maxLength(MOST_ROBOT_TABLES),
  v.check(
    (field) =>
      SIDES.every((side) => new Set(field.map((at) => at[side].number)).size === field.length),
    "a field in which each pair has its own number",
  ),
);

const fieldResult: v.GenericSchema<unknown, FieldResult> = v.object({
  pairs: bothSides(v.nullable(text)),
  result: v.nullable(
    v.union([
      v.object({ contract: v.literal("Pass") }),
      v.object({ contract, tricks: wholeNumber(0, HAND_SIZE) }),
    ]),
  ),
  scores: bothSides(v.nullable(v.pipe(v.number(), v.finite()))),
  artificial: v.optional(bothSides(v.nullable(v.pipe(v.number(), v.minValue(0), v.maxValue(100))))),
  count: v.optional(wholeNumber(1, Number.MAX_SAFE_INTEGER)),
  calls: v.optional(v.array(call)),
  alerts: v.optional(v.array(v.object({ index: wholeNumber(0), text }))),
  cards: v.optional(v.array(card)),
});

/** Whether our table's score would have anything to be compared with, in both directions. */
export const hasScores = (results: readonly FieldResult[]): boolean =>
  results.some(({ scores }) => scores.NS !== null && scores.EW !== null);

export const fieldResults: v.GenericSchema<unknown, FieldResult[]> = v.pipe(
  v.array(v.unknown()),
  v.maxLength(MOST_RESULTS),
  v.array(fieldResult),
  v.check((results) => hasScores(results), "results of which at least one has a score"),
);

const spell = (bid: Contract | "Pass" | null | undefined): string =>
  !bid || bid === "Pass" ? `${bid}` : formatContract(bid) + bid.declarer;

/** Whether a table's calls lead to its contract, and its cards can be played in that. */
export function isLegalOn(
  { number, dealer, vulnerable, deal }: Board,
  { result, calls, cards = [] }: Pick<FieldResult, "result" | "calls" | "cards">,
): boolean {
  if (!calls && cards.length === 0) return true;
  if (!result) return false;
  const board = { number, dealer, vulnerable, deal };
  const isBid =
    !calls ||
    (startOf({ ...board, calls }) !== null &&
      spell(contractOf({ dealer, calls })) === spell(result.contract));
  if (result.contract === "Pass") return isBid && cards.length === 0;
  return isBid && startOf({ ...board, contract: result.contract, cards }) !== null;
}
