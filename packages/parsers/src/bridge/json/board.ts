import { err, ok } from "@parlor/core";
import { leftOf, SEATS, STRAINS, type TrickTable } from "@parlor/core/bridge";
import { HAND_SIZE } from "@parlor/core/bridge/internal";
import * as v from "valibot";
import { type Parsed, type Place, unexpected } from "../../problem.ts";
import { wholeNumber } from "../../shape.ts";
import { parseContract } from "../notation/contract.ts";
import { parsePartialDeal } from "../notation/deal.ts";
import { parseCall, parseCard, parseSeat, parseVulnerability } from "../notation/spelling.ts";
import { factsOf, withDerivedResult } from "../record/facts.ts";
import { withOptimum } from "../record/optimum.ts";
import {
  BEFORE_TAGS,
  type BoardRecord,
  EMPTY_RECORD,
  type Finding,
  finding,
  hasError,
  type Reading,
} from "../record/record.ts";
import { playInOrder, strainPlayed } from "../record/replay.ts";

const trickCount = wholeNumber(0, HAND_SIZE);
const trickTable: v.GenericSchema<unknown, TrickTable> = v.object(
  v.entriesFromList(SEATS, v.object(v.entriesFromList(STRAINS, trickCount))),
);
/** A par that rests on an assumed dealer or vulnerability is not set down as a fact. */
const sureParScore = v.object({ score: v.number(), assumed: v.optional(v.never()) });

const textOf = (value: unknown): string =>
  typeof value === "string" ? value : JSON.stringify(value);

const parseWhole =
  (pattern: RegExp, expected: string) =>
  (text: string): Parsed<number> =>
    pattern.test(text) ? ok(Number(text)) : err(unexpected(text, expected));
const parseTricks = parseWhole(/^(1[0-3]|\d)$/, "declarer's tricks, from 0 to 13");
const parseScore = parseWhole(/^-?\d+(\.\d+)?$/, "North-South's score");

/** The inverse of `toBoardJson`, with the table and par that `solve` adds. */
export function readBoardJson(json: Readonly<Record<string, unknown>>, place: Place): Reading {
  const findings: Finding[] = [];
  function read<Value>(
    name: string,
    parse: (text: string) => Parsed<Value>,
    value: unknown = json[name],
  ): Value | null {
    if (value === null || value === undefined) return null;
    const parsed = parse(textOf(value));
    if (parsed.ok) return parsed.value;
    const severity = name === "deal" ? "error" : "contradiction";
    findings.push(finding(severity, place, `in ${name}, ${parsed.error.message}`));
    return null;
  }
  /** As far as the first that cannot be read, since the rest would fall to the wrong seats. */
  function readList<Value>(name: string, parse: (text: string) => Parsed<Value>): (Value | null)[] {
    const list = json[name] ?? [];
    const values: (Value | null)[] = [];
    for (const item of Array.isArray(list) ? list : textOf(list).split(/[\s,]+/)) {
      const value = read(name, parse, item);
      if (value === null && item !== null) break;
      values.push(value);
    }
    return values;
  }
  const leaveOut = (what: string): void => {
    findings.push(finding("contradiction", place, `${what}, so it was passed over`));
  };

  const dealer = read("dealer", parseSeat);
  const calls = readList("auction", parseCall).map((call) => ({ call }));
  if (calls.length > 0 && !dealer) leaveOut("the auction has no dealer");
  const written = read("contract", parseContract);
  const bidden = withDerivedResult({
    ...EMPTY_RECORD,
    board: read("board", (value) => ok(value.replace(/\p{Cc}/gu, " "))),
    dealer,
    vulnerable: read("vulnerable", parseVulnerability),
    deal: read("deal", parsePartialDeal),
    auction: dealer && calls.length > 0 ? { dealer, calls, notes: [], isAwaiting: false } : null,
    contract: written?.contract ?? null,
    declarer: read("declarer", parseSeat) ?? written?.declarer ?? null,
    tricks: read("tricks", parseTricks) ?? written?.tricks ?? null,
    places: new Map([[BEFORE_TAGS, place]]),
  });
  const cards = readList("play", parseCard).map((card) => ({ card }));
  const { deal, declarer } = bidden;
  const play = playInOrder(cards, deal, strainPlayed(bidden), declarer && leftOf(declarer));
  if (cards.length > 0 && !play) leaveOut("the play has no declarer");
  const record = withScore(withDerivedResult({ ...bidden, play }), read("score", parseScore));
  return { record: hasError(findings) ? null : withAnalysis(record, json), findings };
}

const withScore = (record: BoardRecord, score: number | null): BoardRecord =>
  score === null || score === factsOf(record).score
    ? record
    : { ...record, tags: [{ name: "Score", value: `NS ${score}` }] };

function withAnalysis(
  record: BoardRecord,
  { table, par }: Readonly<Record<string, unknown>>,
): BoardRecord {
  const tricks = table ? v.safeParse(trickTable, table) : null;
  if (!tricks?.success) return record;
  const sure = v.safeParse(sureParScore, par);
  return withOptimum(record, tricks.output, sure.success ? sure.output.score : null);
}
