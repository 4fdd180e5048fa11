import { leftOf, type PartialDeal, type Seat } from "@parlor/core/bridge";
import { holderOf } from "@parlor/core/bridge/internal";
import { parseCard, parseSeat } from "../../notation/spelling.ts";
import {
  finding,
  type RecordedAuction,
  type RecordedPlay,
  type Remarks,
} from "../../record/record.ts";
import { readSeat } from "../fields.ts";
import { addComments, readValue, type Section, type TagSheet } from "../tag-sheet.ts";
import { ALL_PASS, readAuction } from "./auction.ts";
import { type Entry, entriesOf, isDash, isSign } from "./entries.ts";
import { unreadText } from "./odd-entries.ts";
import { readRows } from "./play.ts";

/** A section's entries, and the seat that its tag gives to the first column. */
export interface OpenSection extends Pick<Section, "pair" | "notes"> {
  readonly seat: Seat | null;
  readonly entries: readonly Entry[];
}

export function openSection(sheet: TagSheet, name: "Auction" | "Play"): OpenSection | null {
  const section = sheet.sections.get(name);
  if (!section) return null;
  const entries = entriesOf(section.body, name, sheet.findings);
  const seat = readValue(sheet, section.pair, readSeat);
  const open = { pair: section.pair, notes: section.notes, seat, entries };
  if (seat || entries.some(({ text }) => !isSign(text))) return open;
  keepComments(sheet, open, []);
  keepNotes(sheet, open);
  return null;
}

/** Signs and padding are written afresh, so comments that no call or card took go to the tag. */
function keepComments(
  sheet: TagSheet,
  { pair, entries }: OpenSection,
  moves: readonly (Remarks | undefined)[],
): void {
  const taken = new Set(moves.map((move) => move?.comments));
  for (const { text, remarks } of entries)
    if (remarks.comments && !taken.has(remarks.comments) && isFiller(text))
      addComments(sheet, pair.name, remarks.comments);
}

const isFiller = (text: string): boolean => isSign(text) || isDash(text) || ALL_PASS.test(text);

const hasComments = ({ entries }: OpenSection): boolean =>
  entries.some(({ remarks }) => remarks.comments);

function keepNotes(sheet: TagSheet, { pair, notes }: OpenSection): void {
  for (const { number, text, comments = [] } of notes)
    addComments(sheet, pair.name, [`${number}:${text}`, ...comments]);
}

function passOver(sheet: TagSheet, section: OpenSection): null {
  const { pair, entries } = section;
  const message = `${pair.name} does not say which seat comes first, and was passed over`;
  sheet.findings.push(finding("contradiction", pair, message));
  addComments(sheet, pair.name, unreadText(entries));
  keepNotes(sheet, section);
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
  const auction = readAuction(sheet, seat, section.entries, section.notes, isBorneOut);
  if (hasComments(section)) keepComments(sheet, section, auction.calls);
  return auction;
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
  const { tricks, isAwaiting, misplacedAt } = readRows(sheet, seat, section.entries, deal);
  if (hasComments(section)) {
    const cards = tricks.flatMap((trick) => Object.values(trick));
    keepComments(sheet, section, cards);
  }
  if (misplacedAt) {
    const message = "cards stand under seats that do not hold them, and were given to their owners";
    sheet.findings.push(finding("contradiction", misplacedAt, message));
  }
  // Where the columns cannot be trusted, nor can the seat that heads them.
  const leader = misplacedAt && declarer ? leftOf(declarer) : seat;
  return { leader, tricks, isAwaiting, notes: section.notes };
}
