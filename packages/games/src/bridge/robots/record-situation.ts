import { err, ok, type Result } from "@parlor/core";
import {
  bySeat,
  type Card,
  type Contract,
  cardsPlayed,
  contractOf,
  dealerOf,
  PACK,
  type PartialDeal,
  SEATS,
  type Seat,
  seatAfter,
  suitOf,
  vulnerabilityOf,
  withFourthHand,
} from "@parlor/core/bridge";
import { afterCard, HAND_SIZE, type OpenPlay, openPlay } from "@parlor/core/bridge/internal";
import { type BoardRecord, checkRecord, factsOf } from "@parlor/parsers/bridge";
import { SEAT_NAMES, turnsInOrder } from "@parlor/parsers/bridge/internal";
import { counted } from "../../text/passage.ts";
import { boardNumberOf } from "../records/par.ts";
import type { Obstacle, Situation } from "./situation.ts";

const hindered = (kind: Obstacle["kind"], reason: string): Result<never, Obstacle> =>
  err({ kind, reason });

/** Where a record stops. A claim, a result and a score have no bearing on that. */
export function situationOf(record: BoardRecord): Result<Situation, Obstacle> {
  if (!record.deal) return hindered("unknownHand", "no hands are recorded");
  const deal = withFourthHand(record.deal);
  const short = SEATS.find((seat) => (deal[seat]?.length ?? HAND_SIZE) < HAND_SIZE);
  if (short) {
    const holding = `${SEAT_NAMES[short]} has ${counted(deal[short]?.length ?? 0, "card")}`;
    return hindered("ending", `${holding}; robots need all 13, and cannot start from an ending`);
  }

  const number = boardNumberOf(record);
  const recorded = record.auction?.calls ?? [];
  const calls = recorded.flatMap(({ call, isInsufficient }) =>
    isInsufficient ? [] : (call ?? []),
  );
  if (calls.length < recorded.length)
    return hindered("illegal", "the auction has a skipped turn or an insufficient bid");
  const dealer = record.auction?.dealer ?? record.dealer ?? likelyDealer(record, deal);
  const auction = { dealer, calls };

  const bid = contractOf(auction);
  const stated = bid ? { contract: null, declarer: null } : {};
  const bare = { ...record, ...stated, deal, dealer: null, tricks: null, tags: [] };
  const [fault] = checkRecord(bare);
  if (fault) return hindered("illegal", `the record is not legal: ${fault.message}`);

  const cards = cardsOf(bare);
  if (!cards.ok) return cards;
  const isStillBidding = calls.length > 0 && cards.value.length === 0;
  const contract = bid || isStillBidding ? ok(bid) : statedContract(record, cards.value);
  if (!contract.ok) return contract;
  const play =
    contract.value && contract.value !== "Pass"
      ? cards.value.reduce(afterCard, openPlay(contract.value))
      : null;
  if (play && !canBeDealt(deal, play))
    return hindered("illegal", "the record is not legal: one of the unknown hands has revoked");
  const vulnerable = record.vulnerable ?? vulnerabilityOf(number);
  return ok({ number, vulnerable, deal, auction, play });
}

/** A lone hand, with nothing else said, is a question about what to open. */
function likelyDealer(record: BoardRecord, deal: PartialDeal): Seat {
  const [known, ...others] = SEATS.filter((seat) => deal[seat]);
  const isAlone = known && others.length === 0 && record.board === null;
  return isAlone ? known : dealerOf(boardNumberOf(record));
}

function statedContract(
  { contract, declarer }: BoardRecord,
  cards: readonly Card[],
): Result<Contract | null, Obstacle> {
  if (contract === "Pass") return hindered("finished", "the board was passed out");
  if (contract && declarer) return ok({ ...contract, declarer });
  if (contract) return hindered("incomplete", "there is a contract, but no declarer");
  return cards.length === 0
    ? ok(null)
    : hindered("incomplete", "cards are played, but there is no contract");
}

function cardsOf(record: BoardRecord): Result<Card[], Obstacle> {
  const played = (record.play?.tricks ?? [])
    .flatMap((trick) => SEATS.flatMap((seat) => trick[seat] ?? []))
    .filter(({ card }) => card);
  if (played.some(({ isRevoke, isLeadOutOfTurn }) => isRevoke || isLeadOutOfTurn))
    return hindered("illegal", "the play has a revoke or a lead out of turn");
  const turns = turnsInOrder(factsOf(record).play);
  const cards = turns.flatMap(({ card }) => card ?? []);
  return cards.length === turns.length && cards.length === played.length
    ? ok(cards)
    : hindered(
        "incomplete",
        "the order of the cards played is not known; a card or the contract is missing",
      );
}

/** Whether the unknown hands have room for the cards left, given the suits they have shown out of. */
function canBeDealt(deal: PartialDeal, play: OpenPlay): boolean {
  const room = bySeat(() => ({ cards: HAND_SIZE, voids: new Set<string>() }));
  for (const { leader, cards } of [...play.tricks, play.trick]) {
    for (const [place, card] of cards.entries()) {
      const [hand, led] = [room[seatAfter(leader, place)], suitOf(cards[0] ?? card)];
      hand.cards -= 1;
      if (suitOf(card) !== led) hand.voids.add(led);
    }
  }
  const seen = new Set([...cardsPlayed(play), ...SEATS.flatMap((seat) => deal[seat] ?? [])]);
  const unknown = SEATS.filter((seat) => !deal[seat]).map((seat) => room[seat]);
  const holders = PACK.filter((card) => !seen.has(card)).map((card) =>
    unknown.filter(({ voids }) => !voids.has(suitOf(card))),
  );
  return (
    unknown.every(
      (hand) => holders.filter((some) => some.every((one) => one === hand)).length <= hand.cards,
    ) && holders.every((some) => some.length > 0)
  );
}
