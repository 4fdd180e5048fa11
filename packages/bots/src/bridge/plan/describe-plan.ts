import type { Card } from "@parlor/core/bridge";
import { HAND_SIZE, isDeclarersTurn } from "@parlor/core/bridge/internal";
import type { PlayerKnowledge } from "../knowledge.ts";
import { type Plan, planOf } from "./plan.ts";
import { lossesOf } from "./sources/source.ts";
import {
  describeLosers,
  describeRest,
  describeStranded,
  describeWinners,
  FATES,
} from "./words/count.ts";
import { describeDanger, describeTrumps } from "./words/dangers.ts";
import { sentence } from "./words/phrases.ts";
import { describeSources } from "./words/sources.ts";

const MOST_SENTENCES = 5;
/** Past this many characters, what matters less is left out. */
const ROOM = 330;

/** A clause, and whether it is said however little room there is. */
type Point = readonly [clause: string | null | undefined | false, isNeeded?: boolean];

function pointsOf(plan: Plan): Point[] {
  const { turn, fate, count, missing, isSure, mustCash, sources, dangers } = plan;
  const { trumps } = turn.position;
  const isCountingLosers = count.kind === "losers";
  const counting = isCountingLosers ? describeLosers(plan, count) : describeWinners(plan, count);
  const [danger, lesser] = dangers.map((one) => describeDanger(one, trumps));
  if (mustCash)
    return [
      [counting, true],
      ["take what you need before you risk the lead", true],
      [danger, true],
    ];

  const setting = { trumps, isCountingLosers, mayBeRuffed: plan.trumps !== null };
  const [first, second] = describeSources(sources, setting);
  const isShort = !fate && missing > 0 && !isSure;
  const isForMore = !fate && missing <= 0 && sources[0]?.kind !== "thisTrick";
  const isSafe =
    isSure &&
    !isCountingLosers &&
    sources.every((source) => lossesOf(source) === 0 && source.kind === "length");
  const stranded = !isCountingLosers && count.stranded;
  return [
    [fate && FATES[fate], true],
    [counting, true],
    [isSure && missing > 0 && "even so, you can cash enough tricks for the contract", true],
    [stranded && describeStranded(stranded, trumps), isShort],
    [
      first && (isForMore ? `${isCountingLosers ? "better still" : "for more"}, ${first}` : first),
      true,
    ],
    [second, isShort && !stranded && missing > (sources[0]?.gain ?? 0)],
    [
      isShort &&
        !first &&
        !stranded &&
        "you may need a lucky lie of the cards, or help from the defenders",
      true,
    ],
    [plan.trumps && describeTrumps(plan.trumps), true],
    [!isSafe && danger, !isCountingLosers && !plan.trumps],
    [!isSafe && lesser],
  ];
}

/** The clauses that fit, in their order. */
function fitted(points: readonly Point[]): string[] {
  const said = points.filter(([clause]) => clause);
  const kept = said.filter(([, isNeeded]) => isNeeded);
  for (const point of said.filter(([, isNeeded]) => !isNeeded)) {
    const length = [...kept, point].map(([clause]) => clause).join(". ").length;
    if (kept.length < MOST_SENTENCES && length <= ROOM) kept.push(point);
  }
  return said.flatMap((point) => (kept.includes(point) && point[0]) || []);
}

/**
 * Declarer's plan in a teacher's words, to go with the advice to play `card`. It is true of the cards
 * in sight. It is empty for a defender, and at the last trick.
 */
export function describePlan(knowledge: PlayerKnowledge, card: Card): string {
  if (!isDeclarersTurn(knowledge) || knowledge.tricks.length >= HAND_SIZE - 1) return "";
  const plan = planOf(knowledge, card);
  const clauses = plan.rest ? describeRest(plan, plan.rest) : fitted(pointsOf(plan));
  return clauses.map(sentence).join(" ");
}
