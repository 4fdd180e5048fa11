import { leftOf, type PartialDeal, type Seat, tricksNeeded } from "@parlor/core/bridge";
import type { Parsed, Problem } from "../../problem.ts";
import { withDerivedResult } from "../facts.ts";
import {
  type BoardRecord,
  type Finding,
  finding,
  hasError,
  type Reading,
  type RecordedAuction,
  type RecordedPlay,
} from "../record.ts";
import { contractBid } from "../replay.ts";
import { parseSeat, parseVulnerability } from "../spelling.ts";
import { readAuction } from "./auction.ts";
import { type Entry, entriesOf } from "./entries.ts";
import { readContract, readDeal, readResult, readSeat } from "./fields.ts";
import type { TagPair } from "./line.ts";
import { withOpeningPasses } from "./opening-passes.ts";
import { readRows } from "./play.ts";
import { addComments, type Section, type TagSheet } from "./tag-sheet.ts";

const FIRST_CALL_GLYPH = 1;
const FIRST_CARD_GLYPH = 7;

const isUnknown = (text: string): boolean => text.trim() === "" || text.trim() === "?";

/** Understands a game's tags. Any error costs the board, and all of them are reported. */
export function readGame(sheet: TagSheet, escapes: readonly string[]): Reading {
  const { fields } = sheet;
  const field = <Value>(
    name: string,
    parse: (text: string) => Parsed<Value | null>,
  ): Value | null => readValue(sheet, fields.get(name), parse);

  const statedDealer = field("Dealer", readSeat);
  const deal = field("Deal", readDeal);
  const auction = auctionIn(sheet, statedDealer);
  const bid = contractBid({ auction });
  const written = field("Contract", readContract);
  const contract = written?.contract ?? null;
  const declarer =
    field("Declarer", readSeat) ??
    written?.declarer ??
    (bid && bid !== "Pass" ? bid.declarer : null);
  const needed = contract && contract !== "Pass" ? tricksNeeded(contract) : null;
  const tricks =
    field("Result", (text) => readResult(text, declarer, needed)) ?? written?.tricks ?? null;

  // What no field can hold stays as it was written.
  const unread = [
    contract === null && fields.get("Contract"),
    tricks === null && fields.get("Result"),
  ];
  const leftovers = unread.flatMap((pair) =>
    pair && !isUnknown(pair.value) ? [{ name: pair.name, value: pair.value }] : [],
  );
  const record: BoardRecord = {
    board: field("Board", (text) => ({ ok: true, value: text.trim() })),
    dealer: statedDealer ?? auction?.dealer ?? null,
    vulnerable: field("Vulnerable", parseVulnerability),
    deal,
    auction,
    contract,
    declarer,
    play: playIn(sheet, deal, declarer),
    tricks,
    isSwapped: fields.get("Declarer")?.value.includes("^") ?? false,
    isResultAgreed: fields.get("Result")?.value.includes("^") ?? false,
    tags: [...sheet.others, ...leftovers],
    comments: sheet.comments,
    escapes,
    places: sheet.places,
  };
  const isBad = hasError(sheet.findings);
  return { record: isBad ? null : withDerivedResult(record), findings: sheet.findings };
}

const errorOf = (name: string, problem: Problem): Finding => ({
  ...problem,
  severity: "error",
  message: `in ${name}, ${problem.message}`,
});

function readValue<Value>(
  sheet: TagSheet,
  pair: TagPair | undefined,
  parse: (text: string) => Parsed<Value | null>,
): Value | null {
  if (!pair || isUnknown(pair.value)) return null;
  const parsed = parse(pair.value);
  if (parsed.ok) return parsed.value;
  const column = pair.valueColumn + parsed.error.column - 1;
  sheet.findings.push(errorOf(pair.name, { ...parsed.error, line: pair.line, column }));
  return null;
}

/** A section's entries and the seat of its first column, or `null` if there is nothing to read. */
function opened(
  sheet: TagSheet,
  { pair, body }: Section,
  firstGlyph: number,
  otherwise: Seat | null,
): { seat: Seat; entries: Entry[] } | null {
  const entries = entriesOf(body, firstGlyph);
  // The signs that end a section are written afresh, so their comments go to the tag.
  const signs = entries.filter(({ text }) => text === "*" || text === "+");
  addComments(
    sheet,
    pair.name,
    signs.flatMap(({ remarks }) => remarks.comments ?? []),
  );
  const isNamed = !isUnknown(pair.value) && pair.value.trim() !== "-";
  const seat = isNamed ? readValue(sheet, pair, parseSeat) : otherwise;
  if (!seat && !isNamed && entries.length > signs.length) {
    sheet.findings.push(finding("error", pair, `${pair.name} does not say which seat comes first`));
  }
  return seat && (isNamed || entries.length > signs.length) ? { seat, entries } : null;
}

function auctionIn(sheet: TagSheet, dealer: Seat | null): RecordedAuction | null {
  const section = sheet.sections.get("Auction");
  const found = section && opened(sheet, section, FIRST_CALL_GLYPH, dealer);
  if (!found) return null;
  const auction = readAuction(found.seat, found.entries, section.notes);
  if (!auction.ok) sheet.findings.push(errorOf("Auction", auction.error));
  return auction.ok ? withOpeningPasses(sheet, auction.value, dealer) : null;
}

function playIn(
  sheet: TagSheet,
  deal: PartialDeal | null,
  declarer: Seat | null,
): RecordedPlay | null {
  const section = sheet.sections.get("Play");
  const found = section && opened(sheet, section, FIRST_CARD_GLYPH, declarer && leftOf(declarer));
  if (!found) return null;
  const rows = readRows(found.seat, found.entries, deal);
  if (!rows.ok) {
    sheet.findings.push(errorOf("Play", rows.error));
    return null;
  }
  const { tricks, isAwaiting, misplacedAt } = rows.value;
  if (misplacedAt) {
    sheet.findings.push(
      finding(
        "contradiction",
        misplacedAt,
        "cards stand under seats that do not hold them, and were given to their owners",
      ),
    );
  }
  // Where the columns cannot be trusted, nor can the seat that heads them.
  const leader = misplacedAt && declarer ? leftOf(declarer) : found.seat;
  return { leader, tricks, isAwaiting, notes: section.notes };
}
