import type { Call, Card } from "@parlor/core/bridge";
import { type Parsed, type Place, quote } from "../../problem.ts";
import { type Finding, finding, type Note } from "../record/record.ts";
import type { Pair } from "./pairs.ts";
import { readCalls, readPlayedCards } from "./values.ts";

interface Said {
  readonly place: Place;
  note?: number;
  comments?: string[];
}

/** One table's calls, cards and talk, in the order that they came. */
export interface Transcript {
  readonly calls: (Said & { readonly call: Call; readonly isAlerted: boolean })[];
  readonly notes: Note[];
  /** `null` for a word that is no card. */
  readonly cards: (Said & { readonly card: Card | null })[];
  /** The words that are no call, each with the number of calls before it. */
  readonly oddCalls: { readonly text: string; readonly place: Place; readonly after: number }[];
  /** Commentary from before the first call. */
  readonly opening: string[];
  /** The last pair under each other key. */
  readonly settings: Map<string, Pair>;
  readonly findings: Finding[];
}

/** Reads a pair's value, and on failure notes where in the file it is. Only bad hands are an error. */
export function readValue<Value>(
  pair: Pair | undefined,
  parse: (text: string) => Parsed<Value>,
  findings: Finding[],
): Value | null {
  if (!pair || pair.value === "") return null;
  const parsed = parse(pair.value);
  if (parsed.ok) return parsed.value;
  const place = { line: pair.line, column: pair.column + parsed.error.column - 1 };
  findings.push({
    ...parsed.error,
    ...place,
    severity: pair.key === "md" ? "error" : "contradiction",
    message: `in ${pair.key}, ${parsed.error.message}`,
  });
  return null;
}

export function transcribe(pairs: readonly Pair[]): Transcript {
  const transcript: Transcript = {
    calls: [],
    notes: [],
    cards: [],
    oddCalls: [],
    opening: [],
    settings: new Map(),
    findings: [],
  };
  const { calls, cards, findings } = transcript;
  const noteNumbers = new Map<string, number>();

  function explain(call: Said, text: string): void {
    if (!noteNumbers.has(text))
      noteNumbers.set(text, transcript.notes.push({ number: noteNumbers.size + 1, text }));
    call.note = noteNumbers.get(text);
  }

  function comment(text: string): void {
    const latest = cards.at(-1) ?? calls.at(-1);
    if (latest) latest.comments ??= [];
    (latest?.comments ?? transcript.opening).push(text);
  }

  /** Signs after a call or card, as in `5D=1`, are only reported. */
  function standsForMove(pair: Pair, rest: string): boolean {
    if (rest === "") return false;
    if (rest === pair.value || /[a-z]/i.test(rest)) return true;
    findings.push(finding("warning", pair, `in ${pair.key}, ${quote(rest)} was passed over`));
    return false;
  }

  for (const pair of pairs) {
    const { key, value, line, column } = pair;
    const place = { line, column };
    const lastCall = calls.at(-1);
    if (key === "mb") {
      const { items, rest } = readCalls(value);
      for (const { call, isAlerted } of items) calls.push({ call, isAlerted, place });
      if (standsForMove(pair, rest))
        transcript.oddCalls.push({ text: rest, place, after: calls.length });
    } else if (key === "pc") {
      const { items, rest } = readPlayedCards(value);
      for (const card of items) cards.push({ card, place });
      if (standsForMove(pair, rest))
        cards.push({ card: null, place, comments: [`Not read: ${rest}`] });
    } else if (key === "an" && value !== "" && lastCall && lastCall.note === undefined) {
      explain(lastCall, value);
    } else if (key === "an" || key === "nt" || key === "at") {
      if (value !== "") comment(value);
    } else {
      transcript.settings.set(key, pair);
    }
  }
  return transcript;
}
