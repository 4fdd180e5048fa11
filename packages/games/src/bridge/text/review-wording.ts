import {
  type BoardResult,
  type Card,
  type FinalBid,
  imps,
  type ParContract,
  sideOf,
  sortCards,
  tricksNeeded,
} from "@parlor/core/bridge";
import { HAND_SIZE, tricksLeft } from "@parlor/core/bridge/internal";
import type { BoardFacts } from "@parlor/parsers/bridge";
import { formatOvertricks, SEAT_NAMES } from "@parlor/parsers/bridge/internal";
import { counted } from "../../text/passage.ts";
import type { RecordPar } from "../records/par.ts";
import type { RecordedLine } from "../records/recorded-line.ts";
import { SIDE_NAMES, showCard, showContract, signed, VULNERABILITY_NAMES } from "./notation.ts";

/** Each with its suit, since `♠AQ` would be read as a holding. */
export const showCards = (cards: readonly Card[]): string =>
  sortCards(cards).map(showCard).join(" ");

export const showScore = (score: number): string =>
  score === 0 ? "no score" : `${SIDE_NAMES[score > 0 ? "NS" : "EW"]} ${signed(Math.abs(score))}`;

export const showMade = (contract: FinalBid, tricks: number): string =>
  showContract(contract) + formatOvertricks(contract, tricks);

/** `4♠+1 S`, as a score sheet has it. */
export const showLine = (result: BoardResult): string =>
  result.contract === "Pass"
    ? "Pass"
    : `${showMade(result.contract, result.tricks)} ${result.contract.declarer}`;

function showDeclarers({ declarers: [first = "N", partner] }: ParContract): string {
  return partner ? SIDE_NAMES[sideOf(first)] : SEAT_NAMES[first];
}

/** `4♥= or 4♠= by East-West`, naming the declarers only where they change. */
function showParContracts(contracts: readonly ParContract[]): string {
  const names = contracts.map(showDeclarers);
  const shown = contracts.map((contract, place) => {
    const by = names[place] === names[place + 1] ? "" : ` by ${names[place]}`;
    return showMade(contract, contract.tricks) + by;
  });
  return shown.join(" or ");
}

export function describePar({ score, contracts, dealer, vulnerable, assumed }: RecordPar): string {
  const conditions = {
    dealer: `${SEAT_NAMES[dealer]} dealing`,
    vulnerable: VULNERABILITY_NAMES[vulnerable].replace(/^(Nobody|Both)/, (word) =>
      word.toLowerCase(),
    ),
  };
  const proviso = assumed.map((name) => conditions[name]).join(" and ");
  const result =
    contracts.length === 0
      ? "passed out"
      : `${showScore(score)}, for ${showParContracts(contracts)}`;
  return `Par${proviso && `, assuming ${proviso}`}: ${result}.`;
}

export function describeResult({ contract, declarer, tricks, score }: BoardFacts): string | null {
  if (contract === "Pass") return "Result: passed out.";
  if (!contract || !declarer) return score === null ? null : `Result: ${showScore(score)}.`;
  if (tricks === null)
    return `Contract: ${showContract(contract)} by ${SEAT_NAMES[declarer]}, with no result recorded.`;
  const scored = score === null ? "" : `${showScore(score)}, for `;
  return `Result: ${scored}${showMade(contract, tricks)} by ${SEAT_NAMES[declarer]}.`;
}

/** `gain` is North-South's score less par. */
export function describeGain(gain: number): string {
  if (gain === 0) return "The score equals par.";
  const points = Math.abs(gain);
  const side = SIDE_NAMES[gain > 0 ? "NS" : "EW"];
  return `${side} beat par by ${points} points (${counted(imps(points), "IMP")}).`;
}

export function describeProspects(
  { start }: RecordedLine,
  { contract }: BoardFacts,
  tricks: number,
): string {
  const taken = `With best play ${SEAT_NAMES[start.contract.declarer]} takes ${counted(tricks, "trick")}`;
  if (!contract || contract === "Pass" || tricksLeft(start) < HAND_SIZE)
    return `${taken} of the last ${tricksLeft(start)}.`;
  const short = tricksNeeded(contract) - tricks;
  return `${taken}, and ${short > 0 ? `goes ${short} down in` : "makes"} ${showContract(contract)}.`;
}

export function describeLead({ start, cards: [lead] }: RecordedLine): string | null {
  if (!lead) return null;
  const name = tricksLeft(start) < HAND_SIZE ? "First lead" : "Opening lead";
  return `${name}: ${showCard(lead)}, by ${SEAT_NAMES[start.trick.leader]}.`;
}

/** Why the review ends before the last card, and how the result compares with the position there. */
export function describeStop(
  { start, cards, obstacle }: RecordedLine,
  { tricks }: BoardFacts,
  value: number,
): string | null {
  const trick = Math.floor(cards.length / 4) + 1;
  if (obstacle) {
    const cause = obstacle.card
      ? `${showCard(obstacle.card)} is not a legal play`
      : "a card is not recorded";
    return `The review stops at trick ${trick}, where ${cause}.`;
  }
  if (cards.length === 0) return "No play is recorded.";
  const isWhole = trick > tricksLeft(start);
  if (isWhole && (tricks === null || tricks === value)) return null;
  if (isWhole)
    return `The cards give declarer ${counted(value, "trick")}, but the result says ${tricks}.`;
  const stop = `The play stops ${cards.length % 4 === 0 ? `after trick ${trick - 1}` : `in trick ${trick}`}`;
  const best = `best play from there gives declarer ${counted(value, "trick")}`;
  if (tricks === null) return `${stop}; ${best}.`;
  return tricks === value
    ? `${stop}; ${best}, as claimed.`
    : `${stop} with ${tricks} claimed, but ${best}.`;
}
