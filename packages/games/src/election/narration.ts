import {
  type ElectionEvent,
  type ElectionView,
  isRightAnswer,
  leaderOf,
  type Plan,
  type Question,
  SEATS,
  type Seat,
  STATES,
  type StateCode,
} from "@parlor/core/election";
import { match } from "ts-pattern";
import { counted, type Passage, say } from "../passage.ts";
import { listStates, nameAnswer } from "./card-words.ts";
import { candidateName, HAIRDO_NAMES, PARTY_STORIES, TITLE } from "./cast.ts";
import { explainResult, formatMillions, headlineOf, LESSONS } from "./night.ts";

export const weeksToGo = (turnsLeft: number): string =>
  turnsLeft === 1 ? "Last week!" : `${counted(turnsLeft, "week")} to go`;

export const narrate = (event: ElectionEvent, view: ElectionView): Passage[] =>
  match(event)
    .with({ kind: "welcome" }, () => [
      say(TITLE, "heading"),
      ...LESSONS.map((lesson) => say(lesson)),
    ])
    .with({ kind: "partyChosen" }, ({ party }) => {
      const { candidate, name, slogan } = PARTY_STORIES[party];
      return [say(`${candidate} is running for the ${name}. "${slogan}"`)];
    })
    .with({ kind: "hairdoChosen" }, ({ seat, hairdo }) => [
      say(`${candidateName(view, seat)} picks ${HAIRDO_NAMES[hairdo]}. The crowd gasps.`),
    ])
    .with({ kind: "weekBegan" }, ({ turnsLeft }) => [
      say(`${weeksToGo(turnsLeft)}${turnsLeft === 1 ? "" : "."} ${standings(view)}`, "status"),
    ])
    .with({ kind: "answered" }, ({ seat, question, isRight }) => [
      tellAnswer(view, seat, question, isRight),
    ])
    .with({ kind: "news" }, ({ plans, flips }) =>
      SEATS.map((seat) => tellWeek(view, seat, plans, flips)),
    )
    .with({ kind: "results" }, ({ result }) => [
      say(headlineOf(view, result), "heading"),
      ...explainResult(view, result).map((text) => say(text)),
    ])
    .exhaustive();

export const standings = (view: ElectionView): string =>
  SEATS.map(
    (seat) =>
      `${candidateName(view, seat)}: ${view.electors[seat]} electors, ${formatMillions(view.votes[seat])} votes.`,
  ).join(" ");

/** The right answer is told either way, since that is how it is learned. */
export function tellAnswer(
  view: ElectionView,
  seat: Seat,
  question: Question,
  isRight: boolean,
): Passage {
  const right =
    question.choices.find((choice) => isRightAnswer(question, choice)) ?? question.state;
  const { name } = STATES[question.state];
  const answer = nameAnswer(question, right);
  const fact =
    question.kind === "capital"
      ? `${answer} is the capital of ${name}.`
      : `${answer} touches ${name}.`;
  const who = candidateName(view, seat);
  // A screen with little room can leave out the computer's quizzes.
  if (seat !== view.seat)
    return say(`${who} got a quiz ${isRight ? "right" : "wrong"}. ${fact}`, "status");
  return isRight
    ? say(`${who} got the quiz right! ${fact}`, "good")
    : say(`Good try, ${who}! ${fact}`, "bad");
}

function tellWeek(
  view: ElectionView,
  seat: Seat,
  plans: readonly Plan[],
  flips: readonly StateCode[],
): Passage {
  const played = plans
    .filter((plan) => plan.seat === seat)
    .map(({ card, state }) => `"${card.name}"${state ? ` in ${STATES[state].name}` : ""}`);
  const won = flips.filter((code) => leaderOf(view.leans[code]) === seat);
  const gains = won.length > 0 ? `, and won ${listStates(won)}` : "";
  return say(`${candidateName(view, seat)} played ${played.join(", ")}${gains}.`);
}
