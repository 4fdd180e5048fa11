import { type PartialDeal, tricksNeeded } from "@parlor/core/bridge";
import { type Parsed, quote, START } from "../../problem.ts";
import type { WrittenContract } from "../notation/contract.ts";
import { parseVulnerability } from "../notation/spelling.ts";
import { withDerivedResult } from "../record/facts.ts";
import { type BoardRecord, finding, hasError, type Reading, type Tag } from "../record/record.ts";
import { contractBid, endsAsStated } from "../record/replay.ts";
import { isPartialResult, isUnknown, readContract, readResult, readSeat } from "./fields.ts";
import { seatAuction, weighDeclarer } from "./sections/seating.ts";
import { auctionIn, leaderIn, openSection, playIn } from "./sections/sections.ts";
import { readValue, type TagSheet } from "./tag-sheet.ts";

/** Understands a game's tags. A bad deal costs the board, and any other bad part only itself. */
export function readGame(
  sheet: TagSheet,
  escapes: readonly string[],
  readDeal: (text: string) => Parsed<PartialDeal | null>,
): Reading {
  const { fields } = sheet;
  const field = <Value>(
    name: string,
    parse: (text: string) => Parsed<Value | null>,
  ): Value | null => readValue(sheet, fields.get(name), parse);

  const board = field("Board", (text) => ({ ok: true, value: text.trim() }));
  const dealer = field("Dealer", readSeat);
  const vulnerable = field("Vulnerable", parseVulnerability);
  const deal = field("Deal", readDeal);
  const written = field("Contract", readContract);
  const contract = written?.contract ?? null;
  const named = field("Declarer", readSeat);
  const stated = named ?? written?.declarer ?? null;
  const isSwapped = fields.get("Declarer")?.value.includes("^") ?? false;

  const [calls, cards] = [openSection(sheet, "Auction"), openSection(sheet, "Play")];
  // After an irregularity, the lead says nothing of who won the auction.
  const isIrregular = isSwapped || cards?.entries[0]?.marks.includes("^L");
  const leader = cards && !isIrregular ? leaderIn(cards, deal) : null;
  const evidence = { board, dealer, declarer: stated, leader };
  const asWritten =
    calls && auctionIn(sheet, calls, dealer, (one) => endsAsStated(one, written, stated));
  const auction = asWritten && seatAuction(sheet, asWritten, evidence);
  const bid = contractBid({ auction });
  const declarer = weighDeclarer(sheet, bid && bid !== "Pass" ? bid.declarer : null, evidence);
  const play = cards && playIn(sheet, cards, deal, declarer);

  const result = fields.get("Result")?.value ?? "";
  const isPartial = isPartialResult(result);
  const needed = contract && contract !== "Pass" ? tricksNeeded(contract) : null;
  const counted = isPartial ? null : field("Result", (text) => readResult(text, declarer, needed));
  const tricks = isPartial ? null : (counted ?? written?.tricks ?? null);

  // What no field can hold stays as it was written.
  const unread = [
    dealer === null && fields.get("Dealer"),
    vulnerable === null && fields.get("Vulnerable"),
    named === null && fields.get("Declarer"),
    contract === null && fields.get("Contract"),
    counted === null && fields.get("Result"),
  ];
  const leftovers = unread.flatMap((pair) =>
    pair && !isUnknown(pair.value) ? [{ name: pair.name, value: pair.value }] : [],
  );
  const record: BoardRecord = {
    board,
    dealer: dealer ?? auction?.dealer ?? null,
    vulnerable,
    deal,
    auction,
    contract,
    declarer,
    play,
    tricks,
    isSwapped,
    isResultAgreed: result.includes("^"),
    tags: [...sheet.others, ...leftovers],
    comments: sheet.comments,
    escapes,
    places: sheet.places,
  };
  if (hasError(sheet.findings)) return { record: null, findings: sheet.findings };
  return {
    record: withoutOverruled(sheet, withDerivedResult(record), written),
    findings: sheet.findings,
  };
}

/** Drops, and reports, what a tag says that gave way to the rest of the game. */
function withoutOverruled(
  sheet: TagSheet,
  record: BoardRecord,
  written: WrittenContract | null,
): BoardRecord {
  const report = (severity: "warning" | "contradiction", name: string, outcome: string): void => {
    const pair = sheet.fields.get(name);
    const message = `${name} is ${quote(pair?.value ?? "")}, ${outcome}`;
    sheet.findings.push(finding(severity, pair ?? START, message));
  };
  for (const part of ["declarer", "tricks"] as const)
    if ((written?.[part] ?? record[part]) !== record[part])
      report(
        "contradiction",
        "Contract",
        `but the rest of the game gives ${part} ${record[part] ?? "?"}`,
      );
  if (record.tags.length === sheet.others.length) return record;

  const known: Readonly<Record<string, unknown>> = {
    Dealer: record.dealer,
    Declarer: record.declarer,
    Contract: record.contract,
    Result: record.tricks,
  };
  const isOverruled = ({ name }: Tag): boolean => (known[name] ?? null) !== null;
  const leftovers = record.tags.slice(sheet.others.length);
  for (const { name, value } of leftovers.filter(isOverruled))
    if (!/^(-|pass)$/i.test(value.trim()))
      report("warning", name, "so it was worked out from the rest of the game");
  return { ...record, tags: [...sheet.others, ...leftovers.filter((tag) => !isOverruled(tag))] };
}
