import {
  type Card,
  contractOf,
  type Debrief,
  type Hand,
  isWhollyKnown,
  leftOf,
  type MatchView,
  type PartialDeal,
  SEATS,
  type Seat,
  seatAfter,
  sideOf,
} from "@parlor/core/bridge";
import { HAND_SIZE, silentSeats } from "@parlor/core/bridge/internal";
import { formatDeal, formatHand } from "@parlor/parsers/bridge";
import { SEAT_NAMES } from "@parlor/parsers/bridge/internal";
import { type Bidding, biddingAt, meaningsOf } from "../../robots/meanings.ts";
import type { Study } from "../../study/study.ts";
import { showCard } from "../../text/notation.ts";
import { nearSeat } from "../../text/sides.ts";
import { RANKINGS, type Ranking } from "../settings.ts";
import { formatCandidate, standingContract } from "./candidates.ts";
import type { SimulationOptions, TypedQuestion } from "./question.ts";
import { isGameOrMore, suggestContracts } from "./suggestions.ts";

/** A board as it was bid and led to at some table. */
interface PlayedBoard extends Bidding {
  readonly deal: PartialDeal;
  readonly lead: Card | null;
  readonly silentOpponents?: boolean;
}

/** A question that a review offers. */
export interface OfferedQuestion {
  readonly label: string;
  readonly typed: TypedQuestion;
  /** What the board was played for, where choices can be ranked by that. */
  readonly scoring?: Ranking;
}

const upTo = (board: PlayedBoard, place: number): PlayedBoard => ({
  ...board,
  auction: { ...board.auction, calls: board.auction.calls.slice(0, place) },
});

function optionsFor(board: PlayedBoard, seat: Seat, hand: Hand): SimulationOptions {
  const { auction, vulnerable, cards, deal } = board;
  return {
    hand: formatHand(hand),
    auction: auction.calls.join(" "),
    dealer: auction.dealer,
    vulnerable,
    cards,
    deal: isWhollyKnown(deal) ? formatDeal({ ...deal, [seat]: null }) : undefined,
  };
}

/** `null` without a finished auction and the leader's whole hand. */
function leadQuestion(board: PlayedBoard): OfferedQuestion | null {
  const contract = contractOf(board.auction);
  if (!contract || contract === "Pass") return null;
  const seat = leftOf(contract.declarer);
  const hand = board.deal[seat];
  if (hand?.length !== HAND_SIZE) return null;
  const led = board.lead && hand.includes(board.lead) ? board.lead : undefined;
  return {
    label: `${SEAT_NAMES[seat]}'s lead${led ? ` of ${showCard(led)}` : ""}`,
    typed: { kind: "leads", ...optionsFor(board, seat, hand), led },
  };
}

/**
 * The place of a seat's last call, unless that only let partner's game stand. Then it is the call
 * that led there, unless that was the opening bid or the answer to a convention.
 */
function lastDecision(board: PlayedBoard, seat: Seat): number | null {
  const { dealer, calls } = board.auction;
  const turns = [...calls.keys()].filter((place) => seatAfter(dealer, place) === seat);
  const last = turns.at(-1);
  if (last === undefined)
    return calls.length > 0 && seatAfter(dealer, calls.length) === seat ? calls.length : null;
  const standing = standingContract(upTo(board, last).auction);
  const isSettled =
    calls[last] === "P" &&
    standing !== "Pass" &&
    sideOf(standing.declarer) === sideOf(seat) &&
    isGameOrMore(standing);
  if (!isSettled) return last;
  const meanings = meaningsOf(board);
  const opening = calls.findIndex((call) => call !== "P");
  const action = turns.findLast((place) => calls[place] !== "P") ?? opening;
  const isAnswer = meanings[action - 2]?.isArtificial;
  return action === opening || isAnswer ? last : action;
}

/** From a seat's last real decision in the bidding. `null` if it had none, or its hand is unknown. */
function contractQuestion(board: PlayedBoard, seat: Seat): OfferedQuestion | null {
  const hand = board.deal[seat];
  const place = lastDecision(board, seat);
  if (hand?.length !== HAND_SIZE || place === null) return null;
  const before = upTo(board, place);
  const reached = contractOf(board.auction);
  return {
    label: `${SEAT_NAMES[seat]}'s bidding`,
    typed: {
      kind: "contracts",
      ...optionsFor(before, seat, hand),
      try: suggestContracts({ ...before, hand, call: board.auction.calls[place] ?? null, reached }),
      silentOpponents: board.silentOpponents,
      reached: reached ? formatCandidate(reached) : undefined,
    },
  };
}

/** What the review of a board offers to its player. A set contract has no auction to go by. */
export function reviewQuestions(view: MatchView, { board, here }: Debrief): OfferedQuestion[] {
  const played = {
    ...biddingAt({ auction: here.auction, vulnerable: board.vulnerable }, view),
    deal: board.deal,
    lead: here.cards[0] ?? null,
  };
  const silentOpponents = silentSeats(view.conditions).length > 0;
  const lead = silentOpponents ? null : leadQuestion(played);
  const contracts = contractQuestion({ ...played, silentOpponents }, nearSeat(view));
  const scoring = RANKINGS.find((one) => one === view.conditions.scoring);
  return [lead, contracts].flatMap((one) => (one ? { ...one, scoring } : []));
}

/** What the analysis of a board offers, which might be for any of its players. */
export function studyQuestions(study: Study): OfferedQuestion[] {
  const played = { ...study, cards: study.conventionCards, lead: study.cards[0] ?? null };
  const questions = [leadQuestion(played), ...SEATS.map((seat) => contractQuestion(played, seat))];
  return questions.flatMap((one) => one ?? []);
}
