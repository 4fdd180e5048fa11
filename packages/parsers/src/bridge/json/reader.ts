import { err, ok } from "@parlor/core";
import { leftOf, SEATS, STRAINS, type TrickTable } from "@parlor/core/bridge";
import { HAND_SIZE } from "@parlor/core/bridge/internal";
import * as v from "valibot";
import { type Parsed, type Place, START, unexpected } from "../../problem.ts";
import { wholeNumber } from "../../shape.ts";
import { parseContract } from "../notation/contract.ts";
import { parsePartialDeal } from "../notation/deal.ts";
import { parseCall, parseCard, parseSeat, parseVulnerability } from "../notation/spelling.ts";
import { factsOf, withDerivedResult } from "../record/facts.ts";
import { withOptimum } from "../record/optimum.ts";
import {
  BEFORE_TAGS,
  BOARD_TOO_LARGE,
  type BoardRecord,
  EMPTY_RECORD,
  type Finding,
  finding,
  hasError,
  MAX_BOARD_LENGTH,
  noBoard,
  type Reading,
  type TextReader,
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
function readBoardJson(json: Readonly<Record<string, unknown>>, place: Place): Reading {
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

const SIGNS = /[{}"\\\n]/g;
const BROKEN = "this board is not valid JSON, or is cut short";

export const looksLikeJson = (head: string): boolean =>
  /\{\s*"\w+"\s*:/.test(head) && /"(?:deal|auction)"\s*:\s*(?:null|["[])/.test(head);

function readObject(text: string, place: Place): Reading {
  if (text.length > MAX_BOARD_LENGTH) return noBoard("error", place, BOARD_TOO_LARGE);
  let json: Record<string, unknown>;
  try {
    json = JSON.parse(text);
  } catch {
    return noBoard("error", place, BROKEN);
  }
  if ("deal" in json || "auction" in json) return readBoardJson(json, place);
  const message = "this JSON has no deal or auction, and was passed over";
  return noBoard("warning", place, message);
}

/** Reads each outermost object as a board: one to a line, indented, or in an array. */
export class JsonReader implements TextReader {
  /** The part of the open object that came in earlier pieces. */
  #held = "";
  #start = START;
  #depth = 0;
  #isInString = false;
  #line = 1;
  // These two count from the start of the next piece.
  #lineStart = 0;
  #escapedAt = -1;

  push(text: string): Reading[] {
    const readings: Reading[] = [];
    let from = 0;
    for (const { 0: sign, index } of text.matchAll(SIGNS)) {
      if (sign === "\n") {
        this.#line += 1;
        this.#lineStart = index + 1;
        this.#isInString = false;
      } else if (this.#isInString) {
        if (index === this.#escapedAt) continue;
        if (sign === "\\") this.#escapedAt = index + 1;
        this.#isInString = sign !== '"';
      } else if (sign === '"') {
        this.#isInString = this.#depth > 0;
      } else if (sign === "{" && (this.#depth === 0 || index === this.#lineStart)) {
        // An inner object never begins a line, so one that does follows a broken board.
        readings.push(...this.end());
        this.#start = { line: this.#line, column: index - this.#lineStart + 1 };
        this.#depth = 1;
        from = index;
      } else if (sign === "{") {
        this.#depth += 1;
      } else if (sign === "}" && this.#depth > 0 && --this.#depth === 0) {
        readings.push(readObject(this.#held + text.slice(from, index + 1), this.#start));
      }
    }
    if (this.#depth > 0 && this.#held.length <= MAX_BOARD_LENGTH) this.#held += text.slice(from);
    this.#lineStart -= text.length;
    this.#escapedAt -= text.length;
    return readings;
  }

  end(): Reading[] {
    this.#held = "";
    return this.#depth > 0 ? [noBoard("error", this.#start, BROKEN)] : [];
  }
}
