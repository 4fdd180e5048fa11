import { SUITS, type Suit, suitOf } from "@parlor/core/bridge";
import {
  holdingsOf,
  SEAT_NAMES,
  STRAIN_NAMES,
  SUIT_SYMBOLS,
} from "@parlor/parsers/bridge/internal";
import { counted, listed } from "../../text/passage.ts";
import { nameCards } from "../conventions/names.ts";
import { showCall, showCard, signed, VULNERABILITY_NAMES } from "../text/notation.ts";
import { showCandidate } from "./questions/candidates.ts";
import type { Question } from "./questions/question.ts";
import type { Ranking } from "./settings.ts";
import type { Simulation } from "./simulation.ts";
import { FEWEST_TO_JUDGE, type Standing } from "./standings.ts";

const RANKING_NAMES: Readonly<Record<Ranking, string>> = {
  imps: "IMPs",
  matchpoints: "matchpoints",
};

export const DOUBLE_DUMMY: Readonly<Record<Question["kind"], string>> = {
  leads:
    "The play is double dummy: after the lead everyone sees all four hands. That flatters aces and passive leads, since the defence always finds the switch and declarer never misguesses, and it gives no credit for helping partner.",
  contracts:
    "The play is double dummy: everyone sees all four hands. That flatters contracts that hang on a guess, slams above all. It also gives the defence the best lead every time, so real declarers do a little better, most of all in notrump.",
};

/** Enough layouts make any difference clear, but one smaller than this is no error of judgement. */
const TRIFLE: Readonly<Record<Ranking, number>> = { imps: 0.2, matchpoints: 2 };

export function titleOf({ seat, choices: [first] }: Question): string {
  return first?.lead
    ? `${SEAT_NAMES[seat]}'s lead against ${showCandidate(first.contract)}`
    : `${SEAT_NAMES[seat]}'s choice of contract`;
}

/** The hand, the auction and the conditions, a line each. */
export function describeQuestion(question: Question): string[] {
  const { seat, hand, auction, vulnerable, cards, where } = question;
  const holdings = holdingsOf(hand);
  const suits = SUITS.map((suit) => SUIT_SYMBOLS[suit] + (holdings[suit] || "-"));
  const calls = auction.calls.map(showCall).join(" ") || "no calls yet";
  return [
    `${SEAT_NAMES[seat]} holds ${suits.join(" ")}. ${VULNERABILITY_NAMES[vulnerable]}.`,
    `${SEAT_NAMES[auction.dealer]} deals: ${calls}.`,
    `${nameCards(cards)}.`,
    ...(where ? [`Only layouts where ${where.trim().replace(/\s+/g, " ")}.`] : []),
  ];
}

export function describeProgress({ tally, question, isDone }: Simulation): string {
  const all = counted(question.layouts, "layout");
  return isDone ? all : `${tally.layouts.toLocaleString("en-US")} of ${all}`;
}

function showGap({ behind: { mean, error } }: Standing, by: Ranking): string {
  return by === "imps"
    ? `${mean.toFixed(2)} ± ${error.toFixed(2)} IMPs`
    : `${mean.toFixed(1)} ± ${error.toFixed(1)}% of a top`;
}

const suitLed = ({ choices: [{ lead }] }: Standing): Suit | null => lead && suitOf(lead);

/** Where only the card is in doubt, the suit is worth saying. */
function describeSuit(contenders: readonly Standing[]): string {
  const [suit, other] = new Set(contenders.map(suitLed));
  return suit && !other ? ` A ${STRAIN_NAMES[suit].slice(0, -1)} is best either way.` : "";
}

/** Which choice is best, or that the best are too close to call. */
export function describeVerdict(
  { tally }: Simulation,
  standings: readonly Standing[],
  by: Ranking,
): string {
  const [best, second] = standings;
  if (!best || !second) return "There is no other choice to compare it with.";
  if (tally.layouts < FEWEST_TO_JUDGE)
    return `Too close to call on ${counted(tally.layouts, "layout")}: it takes at least ${FEWEST_TO_JUDGE}.`;
  const at = `at ${RANKING_NAMES[by]}`;
  const contenders = standings.filter(({ isContender }) => isContender);
  // Two small cards of one suit are nearly always level, so another suit says more.
  const rival = contenders.find((one) => suitLed(one) !== suitLed(best)) ?? contenders[1];
  if (!rival)
    return `${best.name} is best ${at}, ahead of ${second.name} by ${showGap(second, by)}.`;
  const names = listed(contenders.map(({ name }) => name));
  const gap =
    rival.behind.error === 0
      ? `${best.name} and ${rival.name} scored the same on every layout`
      : `${best.name} is ahead of ${rival.name} by only ${showGap(rival, by)}`;
  return `Too close to call ${at}: ${names}. ${gap}.${describeSuit(contenders)}`;
}

function describeRealDeal(made: Standing, luckiest: Standing): string {
  const show = ({ real, choices: [{ lead }] }: Standing): string =>
    lead
      ? `${counted(real?.tricks ?? 0, "trick")} for the defence (${signed(real?.score ?? 0)})`
      : signed(real?.score ?? 0);
  const start = `On the real deal, with best play, it gives ${show(made)}`;
  return made === luckiest
    ? `${start}, and nothing here does better.`
    : `${start}, and ${luckiest.name} gives ${show(luckiest)}.`;
}

/** Tells a bad choice from an unlucky one. `null` unless one is known to have been made. */
export function describeMade(
  { question, tally }: Simulation,
  standings: readonly Standing[],
  by: Ranking,
): string | null {
  const [best] = standings;
  const made = standings.find(({ isMade }) => isMade);
  const choice = question.choices[question.made ?? -1];
  if (!best || !made || !choice || standings.length < 2 || tally.layouts < FEWEST_TO_JUDGE)
    return null;
  const [noun, done] = choice.lead
    ? ["lead", `${showCard(choice.lead)} was led`]
    : [
        "contract",
        choice.contract === "Pass" ? "The board was passed out" : `${made.name} was reached`,
      ];
  const isSound = made.isContender || made.behind.mean < TRIFLE[by];
  const behind = `${showGap(made, by)} behind ${best.name}`;
  const inGeneral = `In general it ${made === best ? "does best" : `is ${isSound ? "only " : ""}${behind}`}.`;
  if (!made.real) return `${done}. ${inGeneral}`;

  const scoreOf = ({ real }: Standing): number => real?.score ?? 0;
  const luckiest = standings.reduce((top, one) => (scoreOf(one) > scoreOf(top) ? one : top), made);
  const ifSound = luckiest === made ? `a sound ${noun}` : `a sound ${noun}, but unlucky`;
  const hasCost = scoreOf(best) > scoreOf(made);
  const ifNot = `an inferior ${noun}, ${hasCost ? "and it cost" : "but not punished"}`;
  return `${done}: ${isSound ? ifSound : ifNot}. ${inGeneral} ${describeRealDeal(made, luckiest)}`;
}

/** What the chart's columns mean. */
export function describeColumns({ kind, deal }: Question, by: Ranking): string {
  const [own, rivals] =
    kind === "leads"
      ? ["Sets is how often the contract fails, and tricks are the defenders'.", "leads"]
      : ["Makes and tricks are declarer's.", "contracts"];
  const real = kind === "leads" ? "the defenders' tricks" : "your side's score";
  return [
    own,
    `IMPs and matchpoints (MPs) are your side's, against the other ${rivals} on the same layouts.`,
    `± is the standard error of the ${RANKING_NAMES[by]}.`,
    ...(deal ? [`Real is ${real} on the real deal.`] : []),
  ].join(" ");
}
