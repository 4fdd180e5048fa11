import {
  type Auction,
  bySeat,
  type Card,
  type Contract,
  contractOf,
  type PartialDeal,
  type Seat,
  type Strain,
  seatAfter,
  winnerOf,
} from "@parlor/core/bridge";
import { holderOf, seatsFrom } from "@parlor/core/bridge/internal";
import { formatContract, type WrittenContract } from "../notation/contract.ts";
import { parseStrain } from "../notation/spelling.ts";
import {
  type BoardRecord,
  type RecordedAuction,
  type RecordedCard,
  type RecordedPlay,
  type RecordedTrick,
  tagValue,
} from "./record.ts";

export interface ReplayedTrick {
  /** `null` once an earlier trick's winner is not known; the turns are then in column order. */
  readonly leader: Seat | null;
  readonly turns: readonly { readonly seat: Seat; readonly played: RecordedCard }[];
  /** `null` if a card or the trump suit is not known. */
  readonly winner: Seat | null;
}

const NO_CARD: RecordedCard = { card: null };

/** A skipped turn counts as a pass. */
export const plainAuction = ({ dealer, calls }: RecordedAuction): Auction => ({
  dealer,
  calls: calls.map(({ call }) => call ?? "P"),
});

export const contractBid = ({ auction }: Pick<BoardRecord, "auction">): Contract | "Pass" | null =>
  auction && contractOf(plainAuction(auction));

/** The auction is better evidence than the Contract tag, which in an ending holds only a strain. */
export function strainPlayed(
  record: Pick<BoardRecord, "auction" | "contract" | "tags">,
): Strain | null {
  const contract = [contractBid(record), record.contract].find(
    (one) => one !== null && one !== "Pass",
  );
  if (contract) return contract.strain;
  const strain = parseStrain(tagValue(record, "Contract") ?? "");
  return strain.ok ? strain.value : null;
}

/** Puts each trick in time order, by working out who won the one before. */
export function replayPlay(play: RecordedPlay, strain: Strain | null): ReplayedTrick[] {
  let onLead: Seat | null = play.leader;
  return play.tricks.map((trick) => {
    const leader = seatsFrom(play.leader).find((seat) => trick[seat]?.isLeadOutOfTurn) ?? onLead;
    const turns = seatsFrom(leader ?? play.leader).map((seat) => ({
      seat,
      played: trick[seat] ?? NO_CARD,
    }));
    const cards: Card[] = [];
    for (const { played } of turns) if (played.card) cards.push(played.card);
    onLead = leader && strain && cards.length === 4 ? winnerOf({ leader, cards }, strain) : null;
    return { leader, turns, winner: onLead };
  });
}

/** Files up to four cards under their seats, clockwise from `first`. */
export function trickOf(first: Seat, row: readonly RecordedCard[]): RecordedTrick {
  const seats = seatsFrom(first);
  return bySeat((seat) => row[seats.indexOf(seat)]);
}

/** The inverse of `replayPlay`: files cards in time order under the seats that played them. */
export function recordedPlay(
  leader: Seat,
  strain: Strain,
  played: readonly RecordedCard[],
): RecordedPlay {
  const tricks: RecordedTrick[] = [];
  let onLead = leader;
  for (let first = 0; first < played.length; first += 4) {
    const four = played.slice(first, first + 4);
    tricks.push(trickOf(onLead, four));
    const cards = four.map(({ card }) => card).filter((card) => card !== null);
    onLead = winnerOf({ leader: onLead, cards }, strain);
  }
  return { leader, tricks, notes: [], isAwaiting: false };
}

/**
 * As `recordedPlay`, where trumps or some cards may be unknown: a trick whose leader cannot be
 * worked out is placed by who holds its cards. `null` if no card can be placed.
 */
export function playInOrder(
  played: readonly RecordedCard[],
  deal: PartialDeal | null,
  strain: Strain | null,
  expectedLeader: Seat | null,
): RecordedPlay | null {
  function leaderByHolders(four: readonly RecordedCard[]): Seat | null {
    const holders = four.map(({ card }) => card && deal && holderOf(deal, card));
    const at = holders.findIndex(Boolean);
    const holder = holders[at];
    return holder ? seatAfter(holder, 4 - at) : null;
  }
  const leader = leaderByHolders(played.slice(0, 4)) ?? expectedLeader;
  const tricks: RecordedTrick[] = [];
  let winner = leader;
  for (let first = 0; first < played.length; first += 4) {
    const four = played.slice(first, first + 4);
    const onLead: Seat | null = winner ?? leaderByHolders(four);
    if (!onLead) break;
    tricks.push(trickOf(onLead, four));
    const cards = four.map(({ card }) => card).filter((card) => card !== null);
    winner = strain && cards.length === 4 ? winnerOf({ leader: onLead, cards }, strain) : null;
  }
  return leader && tricks.length > 0 ? { leader, tricks, notes: [], isAwaiting: false } : null;
}

/** The turns whose order is known, up to the last card played. */
export function turnsInOrder(tricks: readonly ReplayedTrick[]): RecordedCard[] {
  const turns: RecordedCard[] = [];
  for (const trick of tricks)
    if (trick.leader) for (const { played } of trick.turns) turns.push(played);
  return turns.slice(0, turns.findLastIndex(({ card }) => card !== null) + 1);
}

/** Whether the calls give the contract and declarer that the file states elsewhere. */
export function endsAsStated(
  auction: RecordedAuction,
  written: WrittenContract | null,
  declarer: Seat | null,
): boolean {
  const bid = contractBid({ auction });
  if (!bid || !written || formatContract(bid) !== formatContract(written.contract)) return false;
  return bid === "Pass" || bid.declarer === declarer;
}
