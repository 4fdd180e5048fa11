import type { Meaning } from "@parlor/bots/bridge";
import {
  type Auction,
  type BySide,
  bySeat,
  type Call,
  type Card,
  type ConventionCard,
  dealerOf,
  makeCall,
  openAuction,
  type PartialDeal,
  SEATS,
  type Seat,
  seatAfter,
  type Vulnerability,
  vulnerabilityOf,
  withFourthHand,
} from "@parlor/core/bridge";
import { HAND_SIZE, type OpenPlay, USUAL_CARDS } from "@parlor/core/bridge/internal";
import { type BoardFacts, type BoardRecord, factsOf } from "@parlor/parsers/bridge";
import { type Note, noteOn, type Remarks, turnsInOrder } from "@parlor/parsers/bridge/internal";
import { boardNumberOf } from "../records/par.ts";
import { lineOf, openingOf } from "../records/recorded-line.ts";
import { meaningsOf } from "../robots/meanings.ts";
import { withSymbols } from "../text/notation.ts";

export interface StudiedCall {
  /** `null` for a turn that was skipped. */
  readonly call: Call | null;
  readonly seat: Seat;
  /** What the file says about it. */
  readonly notes: readonly string[];
  /** By its caller's card. `null` from the first irregular call on. */
  readonly meaning: Meaning | null;
}

/** A record made ready to step through. Hands may be unknown, or short as in an ending. */
export interface Study {
  readonly record: BoardRecord;
  readonly facts: BoardFacts;
  readonly number: number;
  readonly dealer: Seat;
  readonly vulnerable: Vulnerability;
  readonly deal: PartialDeal;
  /** The cards in each hand, which is 13 unless this is an ending. */
  readonly size: number;
  /** What the calls are read by. */
  readonly conventionCards: BySide<ConventionCard>;
  readonly calls: readonly StudiedCall[];
  /** The calls up to the first irregular one. */
  readonly auction: Auction;
  /** Before the first lead. `null` without a strain and a declarer. */
  readonly opening: OpenPlay | null;
  /** The cards up to the first that is unknown or irregular. */
  readonly cards: readonly Card[];
  /** What the file says about each card, in time order. */
  readonly cardNotes: readonly (readonly string[])[];
}

/** Leading spaces stay, since a comment may be a diagram. */
const readable = (texts: readonly string[]): string[] =>
  texts.map((text) => withSymbols(text.trimEnd().replace(/^\n+/, ""))).filter(Boolean);

/** The commentary that belongs to no one call or card. */
export const commentsOf = ({ comments }: BoardRecord): string[] =>
  readable([...comments.values()].flat());

function notesOn(notes: readonly Note[], remarks: Remarks): string[] {
  const note = noteOn({ notes, isAwaiting: false }, remarks) ?? (remarks.isAlerted ? "Alert" : "");
  const afterNote = notes.find(({ number }) => number === remarks.note)?.comments ?? [];
  return readable([note, ...afterNote, ...(remarks.comments ?? [])]);
}

function regularAuction({ auction: recorded }: BoardRecord, dealer: Seat): Auction {
  let auction = openAuction(dealer);
  for (const { call } of recorded?.calls ?? []) {
    const next = call && makeCall(auction, call);
    if (!next?.ok) break;
    auction = next.value;
  }
  return auction;
}

/** Where a hand is unknown the cards cannot be checked, and so are taken on trust. */
function playOf(record: BoardRecord, facts: BoardFacts): Pick<Study, "opening" | "cards"> {
  const opening = openingOf(record);
  if (!opening) return { opening, cards: [] };
  const line = lineOf(record);
  if (line) return { opening, cards: line.cards };
  const cards: Card[] = [];
  for (const { card, isLeadOutOfTurn } of turnsInOrder(facts.play)) {
    if (!card || (isLeadOutOfTurn && cards.length > 0)) break;
    cards.push(card);
  }
  return { opening, cards };
}

/** What the record omits comes from the board's number, or else is as on board 1. */
export function studyOf(record: BoardRecord, cards: BySide<ConventionCard> = USUAL_CARDS): Study {
  const facts = factsOf(record);
  const number = boardNumberOf(record);
  const dealer = record.auction?.dealer ?? record.dealer ?? dealerOf(number);
  const vulnerable = record.vulnerable ?? vulnerabilityOf(number);
  const deal = record.deal ? withFourthHand(record.deal) : bySeat(() => null);
  const auction = regularAuction(record, dealer);
  const meanings = meaningsOf({ auction, vulnerable, cards });
  const calls = (record.auction?.calls ?? []).map((recorded, place) => ({
    call: recorded.call,
    seat: seatAfter(dealer, place),
    notes: notesOn(record.auction?.notes ?? [], recorded),
    meaning: meanings[place] ?? null,
  }));
  return {
    record,
    facts,
    number,
    dealer,
    vulnerable,
    deal,
    size: SEATS.map((seat) => deal[seat]?.length).find(Boolean) ?? HAND_SIZE,
    conventionCards: cards,
    calls,
    auction,
    ...playOf(record, facts),
    cardNotes: turnsInOrder(facts.play).map((card) => notesOn(record.play?.notes ?? [], card)),
  };
}
