import { isAuctionOver, type Seat, type Strain } from "@parlor/core/bridge";
import { HAND_SIZE, seatsFrom } from "@parlor/core/bridge/internal";
import type {
  Note,
  RecordedAuction,
  RecordedCall,
  RecordedCard,
  RecordedPlay,
  Remarks,
} from "../record/record.ts";
import { plainAuction, replayPlay } from "../record/replay.ts";
import { commentLines, commentWord, rowText, tagLine } from "./text.ts";

const MOST_NOTES = 32;
/** What PBN says of a call that LIN only marks. */
export const BARE_ALERT = "Alert";

/** Adds the words that follow a call or card: its note, its glyphs in order, and its comments. */
function addRemarks(words: string[], { note, glyphs, comments }: Remarks): void {
  if (note !== undefined) words.push(`=${note}=`);
  if (glyphs) for (const glyph of glyphs.toSorted((a, b) => a - b)) words.push(`$${glyph}`);
  if (comments) for (const comment of comments) words.push(commentWord(comment));
}

const noteLines = (notes: readonly Note[]): string[] =>
  notes.flatMap(({ number, text, comments = [] }) => [
    tagLine("Note", `${number}:${text}`),
    ...comments.flatMap(commentLines),
  ]);

/** Gives bare alerts a note, and turns notes past the standard's last number into comments. */
function withinNoteLimits(auction: RecordedAuction): RecordedAuction {
  const isBare = ({ isAlerted, note }: RecordedCall): boolean =>
    isAlerted === true && note === undefined;
  if (!auction.calls.some(isBare) && auction.notes.length <= MOST_NOTES) return auction;
  const alert = {
    number: auction.notes.reduce((most, { number }) => Math.max(most, number), 0) + 1,
    text: BARE_ALERT,
  };
  const notes = auction.calls.some(isBare) ? [...auction.notes, alert] : auction.notes;
  const texts = new Map(notes.map(({ number, text }) => [number, text]));
  const calls = auction.calls.map((call) => {
    const note = isBare(call) ? alert.number : call.note;
    if (note === undefined || note <= MOST_NOTES) return { ...call, note };
    return {
      ...call,
      note: undefined,
      comments: [texts.get(note) ?? "", ...(call.comments ?? [])],
    };
  });
  // A note that no call refers to, or that has comments of its own, has no other place.
  const used = new Set([alert.number, ...auction.calls.map(({ note }) => note)]);
  const stays = ({ number, comments }: Note): boolean =>
    number <= MOST_NOTES || !used.has(number) || comments !== undefined;
  return { ...auction, calls, notes: notes.filter(stays) };
}

export function auctionLines(recorded: RecordedAuction): string[] {
  const auction = withinNoteLimits(recorded);
  const rows: string[][] = [];
  for (const [place, entry] of auction.calls.entries()) {
    if (place % 4 === 0) rows.push([]);
    const words = rows.at(-1) ?? [];
    if (entry.isInsufficient) words.push("^I");
    words.push(entry.call === "P" ? "Pass" : (entry.call ?? "^S"));
    addRemarks(words, entry);
  }
  if (!isAuctionOver(plainAuction(auction))) rows.push([auction.isAwaiting ? "+" : "*"]);
  return [...rows.map(rowText), ...noteLines(auction.notes)];
}

export function playLines(play: RecordedPlay, strain: Strain | null): string[] {
  const columns = seatsFrom(play.leader);
  const isWhole = (row: number): boolean => columns.every((seat) => play.tricks[row]?.[seat]?.card);
  const lastRow = play.tricks.length - 1;
  const due =
    play.isAwaiting && lastRow >= 0 && !isWhole(lastRow) ? seatDue(play, strain) : undefined;
  const rows = play.tricks.map((trick, row) => {
    const words: string[] = [];
    for (const seat of columns)
      addCard(words, trick[seat], row === lastRow && seat === due ? "+" : "-");
    return words;
  });
  const isFinished = play.tricks.length >= HAND_SIZE && isWhole(lastRow);
  if (!due && !isFinished) rows.push(play.isAwaiting ? awaitedLead(play, strain) : ["*"]);
  return [...rows.map(rowText), ...noteLines(play.notes)];
}

/** PBN 2.1, 3.6: the `+` stands in the place of the next card. */
function awaitedLead(play: RecordedPlay, strain: Strain | null): string[] {
  const leader = replayPlay(play, strain).at(-1)?.winner ?? play.leader;
  if (leader === play.leader) return ["+"];
  return seatsFrom(play.leader).map((seat) => (seat === leader ? "+" : "-"));
}

const seatDue = (play: RecordedPlay, strain: Strain | null): Seat | undefined =>
  replayPlay(play, strain)
    .at(-1)
    ?.turns.find(({ played }) => !played.card)?.seat;

function addCard(words: string[], played: RecordedCard | undefined, blank: string): void {
  if (played?.isRevoke) words.push("^R");
  if (played?.isLeadOutOfTurn) words.push("^L");
  words.push(played?.card ?? blank);
  if (played) addRemarks(words, played);
}
