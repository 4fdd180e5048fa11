import { leftOf, type PartialDeal, SEATS, type Seat } from "@parlor/core/bridge";
import { quote } from "../../problem.ts";
import type { WrittenContract } from "../notation/contract.ts";
import {
  type BoardRecord,
  finding,
  type RecordedAuction,
  type RecordedPlay,
} from "../record/record.ts";
import { contractBid, endsAsStated, playInOrder, recordedPlay } from "../record/replay.ts";
import type { Transcript } from "./transcript.ts";
import type { Position } from "./values.ts";

/**
 * An odd word may stand for a call, and then to skip it would give later calls to the wrong seats.
 * So the auction stops there, unless it is over or the listed result shows that it is whole.
 */
export function auctionOf(
  { calls, notes, oddCalls, opening, findings }: Transcript,
  dealer: Seat,
  stated: WrittenContract | null,
): RecordedAuction | null {
  const upTo = (count: number): RecordedAuction | null =>
    count > 0 ? { dealer, calls: calls.slice(0, count), notes, isAwaiting: false } : null;
  const whole = upTo(calls.length);
  const [odd] = oddCalls;
  if (!odd) return whole;

  const cut = upTo(odd.after);
  const isWhole =
    contractBid({ auction: cut }) !== null ||
    (whole !== null && endsAsStated(whole, stated, stated?.declarer ?? null));
  const outcome = isWhole ? "was passed over" : "the auction was read only that far";
  const message = `in mb, ${quote(odd.text)} is no call, and ${outcome}`;
  findings.push(finding(isWhole ? "warning" : "contradiction", odd.place, message));
  const dropped = isWhole ? [] : calls.slice(odd.after).map(({ call }) => call);
  opening.push(`Not read: ${[...oddCalls.map(({ text }) => text), ...dropped].join(" ")}`);
  return isWhole ? whole : cut;
}

const isTrueTo = (deal: PartialDeal, { tricks }: RecordedPlay): boolean =>
  tricks.every((trick) =>
    SEATS.every((seat) => {
      const card = trick[seat]?.card;
      return !card || deal[seat]?.includes(card);
    }),
  );

/** An odd word is an unknown card, unless all the others come from the right hands without it. */
export function playOf(
  { cards, calls, oddCalls, findings }: Transcript,
  record: BoardRecord,
  position: Position | null,
): RecordedPlay | null {
  const isEnding = position !== null && !position.contract;
  const [first] = cards;
  if (!first && !isEnding) return null;
  const bid = contractBid(record);
  const { contract, declarer } =
    bid && bid !== "Pass" ? { contract: bid, declarer: bid.declarer } : record;
  const strain = isEnding ? position.strain : contract && contract !== "Pass" && contract.strain;
  const leader = isEnding ? position.leader : declarer && leftOf(declarer);
  if (!strain || !leader) {
    const isAuctionLost = oddCalls.length > 0 || (calls.length > 0 && !record.auction);
    const play = isAuctionLost ? playInOrder(cards, record.deal, strain || null, null) : null;
    const message = "cards are played, but there is no contract; they were passed over";
    if (first && !play) findings.push(finding("contradiction", first.place, message));
    return play;
  }

  const odd = cards.filter(({ card }) => card === null);
  const known = odd.length > 0 ? cards.filter(({ card }) => card !== null) : cards;
  const play = recordedPlay(leader, strain, known);
  const isWhole = odd.length === 0 || (record.deal !== null && isTrueTo(record.deal, play));
  const outcome = isWhole ? "was passed over" : "was taken as a card that is not known";
  for (const { place } of odd) {
    const message = `this pc is no card, and ${outcome}`;
    findings.push(finding(isWhole ? "warning" : "contradiction", place, message));
  }
  return isWhole ? play : playInOrder(cards, record.deal, strain, leader);
}
