import { type Call, dealerOf, type Hand, leftOf, rightOf } from "@parlor/core/bridge";
import { HAND_SIZE, SEAT_NAMES } from "@parlor/core/bridge/internal";
import { formatOvertricks } from "../notation/contract.ts";
import { holdingsOf } from "../notation/hand.ts";
import { BARE_ALERT } from "../pbn/write-sections.ts";
import { type BoardFacts, factsOf, scoreFor, wonBy } from "../record/facts.ts";
import { type BoardRecord, type Note, noteOn, type Remarks, tagValue } from "../record/record.ts";
import { contractBid, strainPlayed, turnsInOrder } from "../record/replay.ts";
import { LIN_SEATS } from "./values.ts";

/** One table in LIN. */
export interface LinTable {
  /** What goes before the pairs of a table that has no header, where no auction gives the contract. */
  readonly opening: string;
  /** From `pn` to the last card or the claim. */
  readonly pairs: string;
  /** As `rs` lists it; empty if there is no contract. */
  readonly result: string;
  /** No auction gives the contract, so only `rs` can. */
  readonly needsResult: boolean;
  /** What LIN could not hold, beside tags. */
  readonly losses: readonly string[];
}

/** A note is written out again for every call that refers to it. */
const LONGEST_NOTE = 1000;

const VULNERABILITIES = { None: "o", NS: "n", EW: "e", All: "b" } as const;
const CALLS: Partial<Record<Call, string>> = { P: "p", X: "d", XX: "r" };

/** Nothing escapes a bar, nor a comma in a list. */
export const linText = (text: string): string => text.replace(/[|\s]+/g, " ").trim();
export const linItem = (text: string | null): string => linText((text ?? "").replaceAll(",", " "));

export function formatLinHand(hand: Hand | null): string {
  if (!hand) return "";
  const { S, H, D, C } = holdingsOf(hand);
  return `S${S}H${H}D${D}C${C}`;
}

const talk = (texts: readonly string[] | undefined): string =>
  texts ? texts.map((text) => `nt|${linText(text)}|`).join("") : "";

function dealPairs(record: BoardRecord): string {
  const { board, vulnerable, deal } = record;
  const stated = record.auction?.calls.length ? record.auction.dealer : record.dealer;
  // The viewer takes the first character for the dealer, whatever it is, so there must be one.
  const dealer = stated ?? dealerOf(/^\d{1,9}$/.test(board ?? "") ? Number(board) || 1 : 1);
  const names = LIN_SEATS.map((seat) => linItem(tagValue(record, SEAT_NAMES[seat])));
  const hands = LIN_SEATS.map((seat) => formatLinHand(deal?.[seat] ?? null));
  return [
    `pn|${names.join(",")}|st||`,
    `md|${LIN_SEATS.indexOf(dealer) + 1}${hands.join(",")}|rh||`,
    board === null ? "" : `ah|Board ${linText(board)}|`,
    vulnerable ? `sv|${VULNERABILITIES[vulnerable]}|` : "",
    talk([...record.comments.values()].flat()),
  ].join("");
}

function auctionPairs({ auction }: BoardRecord): string {
  if (!auction) return "";
  let pairs = "";
  for (const entry of auction.calls) {
    const call = entry.call ?? "P";
    const note = noteOn(auction, entry);
    const alert = (entry.isAlerted ?? entry.note !== undefined) ? "!" : "";
    const explanation =
      note && note !== BARE_ALERT ? `an|${linText(note.slice(0, LONGEST_NOTE))}|` : "";
    pairs += `mb|${CALLS[call] ?? call.slice(0, 2)}${alert}|${explanation}${talk(entry.comments)}`;
  }
  return pairs;
}

function resultOf({ contract, tricks }: BoardFacts, declarer: string): string {
  if (!contract || contract === "Pass") return contract ? "PASS" : "";
  const made = tricks === null ? "" : formatOvertricks(contract, tricks);
  return `${contract.level}${contract.strain.charAt(0)}${declarer}${contract.doubling.toLowerCase()}${made}`;
}

/** The viewer reads `dt`, and passes over `rs`, which is added for what `dt` cannot say. */
function openingPairs(record: BoardRecord, facts: BoardFacts, result: string): string {
  if (contractBid(record) !== null) return "";
  const { contract, declarer } = facts;
  const listed = contract ? `rs|${result}|` : "";
  const leader = record.play?.leader ?? (declarer && leftOf(declarer));
  const strain = strainPlayed(record)?.charAt(0);
  if (contract === "Pass" || !leader || !strain) return listed;
  if (!contract || (declarer && leader !== leftOf(declarer)))
    return `dt|P${leader}${strain}|${listed}`;
  return `dt|P${contract.level}${strain}${rightOf(leader)}|${contract.doubling ? listed : ""}`;
}

function lossesOf(record: BoardRecord, facts: BoardFacts, isPlayCut: boolean): string[] {
  const { auction, play } = record;
  const bid = contractBid(record);
  const hasGlyphs = ({ glyphs }: Remarks): boolean => glyphs !== undefined;
  const isLong = ({ text }: Note): boolean => text.length > LONGEST_NOTE;
  const losses = {
    "cards whose order of play is unknown or irregular": isPlayCut,
    "marks such as ! and ?":
      auction?.calls.some(hasGlyphs) ||
      facts.play.some(({ turns }) => turns.some(({ played }) => hasGlyphs(played))),
    "skipped turns": auction?.calls.some(({ call }) => call === null),
    "the ends of very long notes": auction?.notes.some(isLong) || play?.notes.some(isLong),
    "a Declarer that the auction contradicts":
      bid && bid !== "Pass" && bid.declarer !== facts.declarer,
    "a Score without its result":
      facts.score !== null && scoreFor(facts, record.vulnerable) === null,
  };
  return Object.entries(losses).flatMap(([loss, isLost]) => (isLost ? [loss] : []));
}

export function formatLinTable(record: BoardRecord): LinTable {
  const facts = factsOf(record);
  const { play } = record;
  const declarer = facts.declarer ?? (play && rightOf(play.leader));
  const inOrder = facts.contract || strainPlayed(record) ? turnsInOrder(facts.play) : [];
  const firstGap = inOrder.findIndex(({ card, isLeadOutOfTurn }) => !card || isLeadOutOfTurn);
  const cards = firstGap < 0 ? inOrder : inOrder.slice(0, firstGap);

  const remarksOn = (played: Remarks): string => {
    const note = play && played.note !== undefined ? noteOn(play, played) : null;
    return talk(note ? [note.slice(0, LONGEST_NOTE), ...(played.comments ?? [])] : played.comments);
  };
  const played = cards.map(
    (one, turn) => `pc|${one.card}|${remarksOn(one)}${turn % 4 === 3 ? "pg||" : ""}`,
  );
  const isPlayedOut =
    cards.length === 4 * HAND_SIZE && declarer && wonBy(facts.play, declarer) === facts.tricks;
  const claim = facts.tricks === null || isPlayedOut ? "" : `mc|${facts.tricks}|`;
  const laterTurns = facts.play.slice(Math.floor(cards.length / 4)).flatMap(({ turns }) => turns);
  const isPlayCut = laterTurns.slice(cards.length % 4).some((turn) => turn.played.card);
  const result = resultOf(facts, declarer ?? "");
  return {
    opening: openingPairs(record, facts, result),
    pairs: `${dealPairs(record)}${auctionPairs(record)}pg||${played.join("")}${claim}`,
    result,
    needsResult: facts.contract !== null && contractBid(record) === null,
    losses: lossesOf(record, facts, isPlayCut),
  };
}
