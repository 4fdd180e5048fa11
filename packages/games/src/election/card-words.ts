import { type Card, type ElectionView, STATES, type StateCode } from "@parlor/core/election";
import {
  type Area,
  type Effect,
  leaderOf,
  type Preview,
  previewOf,
  type Question,
  SMALL_STATE,
  statesIn,
  strengthOf,
} from "@parlor/core/election/internal";
import { match } from "ts-pattern";
import { counted, listed, sentence } from "../text/passage.ts";
import { candidateName } from "./candidates.ts";

const WATER_NAMES = {
  Atlantic: "on the Atlantic coast",
  Pacific: "on the Pacific coast",
  Gulf: "on the Gulf coast",
  "Great Lakes": "on the Great Lakes",
  Mississippi: "on the Mississippi River",
} as const;

const MOST_STATES_NAMED = 4;

/** The Census's names for its divisions, such as West South Central, are too hard. */
function nearBiggest(codes: readonly StateCode[]): string {
  const biggest = codes
    .map((code) => STATES[code])
    .reduce((a, b) => (b.electors > a.electors ? b : a));
  return `in ${biggest.name}'s part of the ${biggest.region}`;
}

/** Such as "in the West", to follow "a state" or "states". */
const whereabouts = (area: Area): string =>
  match(area)
    .with({ kind: "region" }, ({ region }) => `in the ${region}`)
    .with({ kind: "division", division: "New England" }, () => "in New England")
    .with({ kind: "division" }, () => nearBiggest(statesIn(area)))
    .with({ kind: "water" }, ({ water }) => WATER_NAMES[water])
    .with({ kind: "small" }, () => `with ${SMALL_STATE} electors or fewer`)
    .with({ kind: "anywhere" }, () => "anywhere")
    .with({ kind: "neighbours" }, ({ code }) => `next to ${code ? STATES[code].name : "it"}`)
    .with({ kind: "state" }, ({ code }) => (code ? `in ${STATES[code].name}` : "there"))
    .exhaustive();

/** The first effect says what its number counts, and the rest follow suit. */
function describeEffect({ area, steps, isGaffe }: Effect, place: number): string {
  const size = place === 0 ? counted(Math.abs(steps), "step") : Math.abs(steps);
  const amount = `${steps < 0 ? "-" : "+"}${size}`;
  if (area.kind === "state")
    return `${amount} ${whereabouts(area)}${isGaffe ? " if your rival has it" : ""}`;
  return `${amount} in ${isGaffe ? "your rival's " : ""}states ${whereabouts(area)}`;
}

/** Such as "a state in the West". */
export const describePick = (pick: Area): string =>
  pick.kind === "anywhere" ? "any state" : `a state ${whereabouts(pick)}`;

/** What a card does, in a sentence for each part. The numbers are steps toward its player. */
export const describeCard = ({ pick, effects, question }: Card): string[] => [
  ...(pick ? [`Pick ${describePick(pick)}.`] : []),
  ...effects.map((effect, place) => sentence(describeEffect(effect, place))),
  ...(question ? ["Quiz for +1!"] : []),
];

/** Biggest first, and only the first few by name. */
export function listStates(codes: readonly StateCode[]): string {
  const names = codes
    .map((code) => STATES[code])
    .sort((a, b) => b.electors - a.electors)
    .map(({ name }) => name);
  const named = MOST_STATES_NAMED - 1;
  return listed(
    names.length > MOST_STATES_NAMED
      ? [...names.slice(0, named), `${names.length - named} more`]
      : names,
  );
}

export function describePreview({ nudges, won, lost, gain }: Preview): string {
  const electors = `${gain > 0 ? "+" : ""}${counted(gain, "elector")}`;
  const changes = [
    won.length > 0 && `wins ${listStates(won)}`,
    lost.length > 0 && `loses ${listStates(lost)}`,
  ].filter(Boolean);
  if (changes.length > 0) return sentence(`${changes.join(", but ")}: ${electors}`);
  if (gain !== 0) return `Changes a district: ${electors}.`;
  return Object.keys(nudges).length > 0
    ? "Moves voters, but wins no new state yet."
    : "Does nothing there right now.";
}

export function describeState(
  view: Pick<ElectionView, "candidates" | "leans">,
  code: StateCode,
): string {
  const { name, electors } = STATES[code];
  const lean = view.leans[code];
  return `${name}, ${electors} electors: ${candidateName(view, leaderOf(lean))} is ahead by ${counted(strengthOf(lean), "step")}.`;
}

/** Some states meet only in open water, as Michigan and Illinois do, and are wrong answers. */
export const askQuestion = ({ kind, state }: Question): string =>
  kind === "capital"
    ? `What is the capital of ${STATES[state].name}?`
    : `Which of these touches ${STATES[state].name}, on land or along a river?`;

export const nameAnswer = ({ kind }: Question, choice: StateCode): string =>
  (kind === "capital" && STATES[choice].capital) || STATES[choice].name;

/** The states that a card may go to: those that win most electors first, and then the biggest. */
export const picksByGain = (view: ElectionView, card: Card): { state: StateCode; gain: number }[] =>
  (card.pick ? statesIn(card.pick) : [])
    .map((state) => ({ state, gain: previewOf(view, card, state).gain }))
    .sort((a, b) => b.gain - a.gain || STATES[b.state].electors - STATES[a.state].electors);
