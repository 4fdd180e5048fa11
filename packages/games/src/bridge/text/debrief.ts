import {
  type BoardResult,
  type Debrief,
  imps,
  type MatchView,
  type Mistake,
  type TrickTable,
} from "@parlor/core/bridge";
import { SEAT_NAMES } from "@parlor/parsers/bridge/internal";
import { counted } from "../../text/passage.ts";
import { showCard, showStrain } from "./notation.ts";
import { describePar, showCards, showMade, showScore } from "./review-wording.ts";
import { describeWin, forUs } from "./sides.ts";

/** `4♠+1 by South`, or `Passed out`. */
export const showOutcome = (result: BoardResult): string =>
  result.contract === "Pass"
    ? "Passed out"
    : `${showMade(result.contract, result.tricks)} by ${SEAT_NAMES[result.contract.declarer]}`;

/** A rubber has its own scoring, so there the duplicate score is left out. */
export function describeOutcome({ conditions }: MatchView, { here }: Debrief): string {
  if (here.result.contract === "Pass") return "Passed out.";
  const method = conditions.practice.kind === "bidding" ? ", with best play" : "";
  const score = conditions.scoring === "imps" ? `: ${showScore(here.score)}` : "";
  return `${showOutcome(here.result)}${method}${score}.`;
}

export const describeDebriefPar = ({ par, board }: Debrief): string =>
  describePar({ ...par, dealer: board.dealer, vulnerable: board.vulnerable, assumed: [] });

/** What the other table did, and what the board is worth. `null` until it has finished. */
export function describeComparison(view: MatchView, { here, there }: Debrief): string | null {
  if (!there) return null;
  const gain = forUs(view, imps(here.score - there.score));
  const win = describeWin(view, gain, view.isReplay ? "would " : "");
  const worth = gain === 0 ? "No swing." : `${win} ${counted(Math.abs(gain), "IMP")}.`;
  const score = there.result.contract === "Pass" ? "" : `, ${showScore(there.score)}`;
  return `At the other table: ${showOutcome(there.result)}${score}. ${worth}`;
}

const showCost = (cost: number): string => (cost === 1 ? "a trick" : counted(cost, "trick"));

export function describeMistake({ trick, seat, card, cost, better }: Mistake): string {
  const played = `Trick ${trick}: ${SEAT_NAMES[seat]}'s ${showCard(card)}`;
  return `${played} cost ${showCost(cost)}. Better: ${showCards(better)}.`;
}

/** `null` unless the board ended in a claim of too few tricks. */
export function describeShortClaim({ shortClaim }: Debrief): string | null {
  if (!shortClaim) return null;
  const { trick, seat, claimed, most } = shortClaim;
  const action = claimed === 0 ? "concession" : `claim of ${claimed}`;
  const cost = `${SEAT_NAMES[seat]}'s ${action} cost ${showCost(most - claimed)}`;
  return `Trick ${trick}: ${cost}. Best play takes ${most} of the rest.`;
}

/** A line for each card or claim that cost a trick, or one to say that none did. */
export function describeMistakes(debrief: Debrief): string[] {
  const claim = describeShortClaim(debrief);
  const lines = [...debrief.mistakes.map(describeMistake), ...(claim ? [claim] : [])];
  const isFaultless = lines.length === 0 && debrief.here.cards.length > 0;
  return isFaultless ? ["No card cost a trick."] : lines;
}

/** As on a hand record: partners together, and the strains as in the bidding. */
const COLUMNS = ["C", "D", "H", "S", "NT"] as const;
const ROWS = ["N", "S", "E", "W"] as const;

/** The double-dummy table as cells, under a row of headings. */
export const trickTableRows = (table: TrickTable): string[][] => [
  ["", ...COLUMNS.map(showStrain)],
  ...ROWS.map((seat) => [
    SEAT_NAMES[seat],
    ...COLUMNS.map((strain) => String(table[seat][strain])),
  ]),
];
