import { leftOf, type PartialDeal, type Seat } from "@parlor/core/bridge";
import { holderOf } from "@parlor/core/bridge/internal";
import { finding, type RecordedAuction, type RecordedPlay } from "../record.ts";
import { parseCard, parseSeat } from "../spelling.ts";
import { readAuction } from "./auction.ts";
import { type Entry, entriesOf, isSign } from "./entries.ts";
import { readSeat } from "./fields.ts";
import { unreadText } from "./odd-entries.ts";
import { readRows } from "./play.ts";
import { addComments, readValue, type Section, type TagSheet } from "./tag-sheet.ts";

/** A section's entries, and the seat that its tag gives to the first column. */
export interface OpenSection extends Pick<Section, "pair" | "notes"> {
  readonly seat: Seat | null;
  readonly entries: readonly Entry[];
}

export function openSection(sheet: TagSheet, name: "Auction" | "Play"): OpenSection | null {
  const section = sheet.sections.get(name);
  if (!section) return null;
  const entries = entriesOf(section.body, name, sheet.findings);
  // The signs that end a section are written afresh, so their comments go to the tag.
  const signs = entries.filter(({ text }) => isSign(text));
  addComments(
    sheet,
    name,
    signs.flatMap(({ remarks }) => remarks.comments ?? []),
  );
  const seat = readValue(sheet, section.pair, readSeat);
  return seat || entries.length > signs.length
    ? { pair: section.pair, notes: section.notes, seat, entries }
    : null;
}

function passOver(sheet: TagSheet, { pair, entries }: OpenSection): null {
  const message = `${pair.name} does not say which seat comes first, and was passed over`;
  sheet.findings.push(finding("contradiction", pair, message));
  addComments(sheet, pair.name, unreadText(entries));
  return null;
}

export function auctionIn(
  sheet: TagSheet,
  section: OpenSection,
  dealer: Seat | null,
  isBorneOut: (auction: RecordedAuction) => boolean,
): RecordedAuction | null {
  const seat = section.seat ?? dealer;
  if (!seat) return passOver(sheet, section);
  const read = readAuction(seat, section.entries, section.notes, isBorneOut);
  for (const found of read.findings) sheet.findings.push(found);
  addComments(sheet, "Auction", read.unread);
  return read.auction;
}

/** The cards are better evidence than the tag. */
export function leaderIn({ pair, entries }: OpenSection, deal: PartialDeal | null): Seat | null {
  const lead = parseCard(entries[0]?.text ?? "");
  const named = parseSeat(pair.value);
  return (lead.ok && deal && holderOf(deal, lead.value)) || (named.ok ? named.value : null);
}

export function playIn(
  sheet: TagSheet,
  section: OpenSection,
  deal: PartialDeal | null,
  declarer: Seat | null,
): RecordedPlay | null {
  const seat = section.seat ?? (declarer ? leftOf(declarer) : leaderIn(section, deal));
  if (!seat) return passOver(sheet, section);
  const { tricks, isAwaiting, misplacedAt, findings, unread } = readRows(
    seat,
    section.entries,
    deal,
  );
  for (const found of findings) sheet.findings.push(found);
  addComments(sheet, "Play", unread);
  if (misplacedAt) {
    const message = "cards stand under seats that do not hold them, and were given to their owners";
    sheet.findings.push(finding("contradiction", misplacedAt, message));
  }
  // Where the columns cannot be trusted, nor can the seat that heads them.
  const leader = misplacedAt && declarer ? leftOf(declarer) : seat;
  return { leader, tricks, isAwaiting, notes: section.notes };
}
