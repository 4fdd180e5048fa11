import type { Call, Card, FinalBid, PartialDeal, Seat, Vulnerability } from "@parlor/core/bridge";
import type { Place, Problem } from "../../problem.ts";

/** What a file can say about one call or card. */
export interface Remarks {
  /** The number of one of the section's notes. */
  readonly note?: number;
  /** LIN says whether a call was alerted. PBN does not, and there a note stands for an alert. */
  readonly isAlerted?: boolean;
  /** PBN's numeric annotations: 1 is a good call, 2 a poor one, and so on. */
  readonly glyphs?: readonly number[];
  readonly comments?: readonly string[];
  /** Where it stood in the file. */
  readonly place?: Place;
}

export interface RecordedCall extends Remarks {
  /** `null` for a turn that was skipped. */
  readonly call: Call | null;
  /** The bid was too low, but was accepted. */
  readonly isInsufficient?: boolean;
}

export interface RecordedCard extends Remarks {
  /** `null` for a card that is not known, or was not played. */
  readonly card: Card | null;
  readonly isRevoke?: boolean;
  readonly isLeadOutOfTurn?: boolean;
}

export interface Note {
  readonly number: number;
  readonly text: string;
  readonly comments?: readonly string[];
}

interface Section {
  readonly notes: readonly Note[];
  /** The record stops where the next call or card is awaited, rather than being cut short. */
  readonly isAwaiting: boolean;
}

export interface RecordedAuction extends Section {
  readonly dealer: Seat;
  readonly calls: readonly RecordedCall[];
}

/** Files keep cards by seat. Their order in time follows from who won, as `factsOf` finds. */
export type RecordedTrick = Readonly<Partial<Record<Seat, RecordedCard>>>;

export interface RecordedPlay extends Section {
  readonly leader: Seat;
  readonly tricks: readonly RecordedTrick[];
}

export interface Tag {
  readonly name: string;
  readonly value: string;
  /** The words after the tag, still quoted if they were: a table's rows, or else the lines. */
  readonly rows?: readonly (readonly string[])[];
}

/**
 * One board at one table, as a file tells it. `null` is unknown. It may contradict itself, which
 * `checkRecord` finds; `factsOf` gives the best reading.
 */
export interface BoardRecord {
  readonly board: string | null;
  readonly dealer: Seat | null;
  readonly vulnerable: Vulnerability | null;
  readonly deal: PartialDeal | null;
  readonly auction: RecordedAuction | null;
  readonly contract: FinalBid | "Pass" | null;
  readonly declarer: Seat | null;
  readonly play: RecordedPlay | null;
  /** Declarer's total. */
  readonly tricks: number | null;
  /** Declarer and dummy swapped places by mistake. */
  readonly isSwapped?: boolean;
  /** The agreed result is not what the cards give. */
  readonly isResultAgreed?: boolean;
  /** Everything else, under its PBN name: Event, the players, Score, tables, unknown tags. */
  readonly tags: readonly Tag[];
  /** By the name of the tag they follow; under `"<"` before all tags, and `">"` after the game. */
  readonly comments: ReadonlyMap<string, readonly string[]>;
  /** PBN's `%` lines, in which some programs keep their settings. */
  readonly escapes: readonly string[];
  /** Where the record began (under `"<"`), and where each tag stood. */
  readonly places: ReadonlyMap<string, Place>;
}

export const BEFORE_TAGS = "<";
export const AFTER_GAME = ">";

export const EMPTY_RECORD: BoardRecord = {
  board: null,
  dealer: null,
  vulnerable: null,
  deal: null,
  auction: null,
  contract: null,
  declarer: null,
  play: null,
  tricks: null,
  tags: [],
  comments: new Map(),
  escapes: [],
  places: new Map(),
};

/** `null` when the tag is absent, empty or `?`. */
export function tagValue(record: Pick<BoardRecord, "tags">, name: string): string | null {
  const value = record.tags.find((tag) => tag.name === name)?.value.trim() ?? "";
  return value === "" || value === "?" ? null : value;
}

export function noteOn({ notes }: Section, { note }: Remarks): string | null {
  if (note === undefined) return null;
  return notes.find(({ number }) => number === note)?.text.trim() ?? null;
}

/** A problem in a file of boards. Reading goes on after it. */
export interface Finding extends Problem {
  /**
   * An `error` cost a board. A `contradiction` is in a board that was kept. A `warning` is about
   * the file's form: text that was passed over, or a slip that was mended.
   */
  readonly severity: "error" | "contradiction" | "warning";
  /** PBN that is written from the board still says all that the file said here. */
  readonly isKept?: boolean;
}

/** One stretch of a file: a board, what was wrong with it, or both. */
export interface Reading {
  readonly record: BoardRecord | null;
  readonly findings: readonly Finding[];
}

export const finding = (
  severity: Finding["severity"],
  { line, column }: Place,
  message: string,
): Finding => ({
  severity,
  line,
  column,
  message,
  found: "",
  expected: "",
});

/** A stretch of a file that gave no board, and why. */
export const noBoard = (severity: Finding["severity"], place: Place, message: string): Reading => ({
  record: null,
  findings: [finding(severity, place, message)],
});

/** A warning of a slip that was mended with nothing lost. */
export const mended = (place: Place, message: string): Finding => ({
  ...finding("warning", place, message),
  isKept: true,
});

export const MAX_BOARD_LENGTH: number = 1024 * 1024;
export const BOARD_TOO_LARGE = "this board is larger than the limit of 1 MB, and was passed over";

/** Takes a file's text in pieces of any size, and gives the readings that each completes. */
export interface TextReader {
  push(text: string): Reading[];
  end(): Reading[];
}

/** Whether one of them is grave enough to cost the board. */
export const hasError = (findings: readonly Finding[]): boolean =>
  findings.some(({ severity }) => severity === "error");
