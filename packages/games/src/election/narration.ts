import {
  type ElectionEvent,
  type ElectionView,
  SEATS,
  type Seat,
  STATES,
  type StateCode,
} from "@parlor/core/election";
import { leaderOf, type Plan, type Question, rightAnswerOf } from "@parlor/core/election/internal";
import { match } from "ts-pattern";
import { counted, type Passage, say } from "../text/passage.ts";
import { candidateName, HAIRDO_NAMES, PARTY_STORIES, TITLE } from "./candidates.ts";
import { listStates, nameAnswer } from "./card-words.ts";
import { explainResult, formatVotes, headlineOf, LESSONS } from "./night.ts";

export const weeksToGo = (turnsLeft: number): string =>
  turnsLeft === 1 ? "Last week!" : `${counted(turnsLeft, "week")} to go`;

/** A quiz names its state, which would give a card away to the other person at the screen. */
const SECRET_QUIZ = "Quiz answered! The news will tell how it went.";

export const isScreenShared = ({ rival, hasSeparateScreens }: ElectionView): boolean =>
  rival === "human" && !hasSeparateScreens;

/** Whether the viewer hears of this seat's quizzes only in the news. */
const isQuizKept = (view: ElectionView, seat: Seat): boolean =>
  view.hasSeparateScreens || !view.you ? seat !== view.you : isScreenShared(view);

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
      isScreenShared(view) ? say(SECRET_QUIZ) : tellAnswer(view, seat, question, isRight),
    ])
    .with({ kind: "news" }, ({ plans, flips }) => [
      ...tellQuizzes(view, plans),
      ...SEATS.map((seat) => tellWeek(view, seat, plans, flips)),
    ])
    // Every screen lays the result out for itself.
    .with({ kind: "results" }, ({ result }) =>
      [headlineOf(view, result), ...explainResult(view, result)].map((text) => say(text, "status")),
    )
    .exhaustive();

const standings = (view: ElectionView): string =>
  SEATS.map(
    (seat) =>
      `${candidateName(view, seat)}: ${view.electors[seat]} electors, ${formatVotes(view.votes, seat)} votes.`,
  ).join(" ");

export function factBehind(question: Question): string {
  const { name } = STATES[question.state];
  const answer = nameAnswer(question, rightAnswerOf(question));
  return question.kind === "capital"
    ? `${answer} is the capital of ${name}.`
    : `${answer} touches ${name}.`;
}

/** The right answer is told either way, since that is how it is learned. */
function tellAnswer(view: ElectionView, seat: Seat, question: Question, isRight: boolean): Passage {
  const [who, fact] = [candidateName(view, seat), factBehind(question)];
  // A screen with little room can leave out the computer's quizzes.
  if (seat === "second" && view.rival !== "human") {
    return say(`${who} got a quiz ${isRight ? "right" : "wrong"}. ${fact}`, "status");
  }
  return isRight
    ? say(`${who} got the quiz right! ${fact}`, "good")
    : say(`Good try, ${who}! ${fact}`, "bad");
}

const tellQuizzes = (view: ElectionView, plans: readonly Plan[]): Passage[] =>
  plans.flatMap(({ seat, quiz }) =>
    quiz && isQuizKept(view, seat) ? [tellAnswer(view, seat, quiz.question, quiz.isRight)] : [],
  );

/** How a card's quiz went, for a screen that shows only the player's own as they are answered. */
export function quizStory(view: ElectionView, { seat, quiz }: Plan): string | null {
  if (!quiz || (seat === view.you && !isScreenShared(view))) return null;
  return `${quiz.isRight ? "Got the quiz right!" : "Missed the quiz."} ${factBehind(quiz.question)}`;
}

/** What a candidate's own cards did in the last news. A card can push a state away, too. */
export function winningsOf(
  view: ElectionView,
  seat: Seat,
  flips: readonly StateCode[],
): { won: StateCode[]; lost: StateCode[] } {
  const own = view.news.filter((plan) => plan.seat === seat);
  const pushOn = (code: StateCode): number =>
    own.reduce((sum, { nudges }) => sum + (nudges[code] ?? 0), 0);
  return {
    won: flips.filter((code) => leaderOf(view.leans[code]) === seat && pushOn(code) > 0),
    lost: flips.filter((code) => leaderOf(view.leans[code]) !== seat && pushOn(code) < 0),
  };
}

function tellWeek(
  view: ElectionView,
  seat: Seat,
  plans: readonly Plan[],
  flips: readonly StateCode[],
): Passage {
  const own = plans.filter((plan) => plan.seat === seat);
  const played = own.map(
    ({ card, state }) => `"${card.name}"${state ? ` in ${STATES[state].name}` : ""}`,
  );
  const { won, lost } = winningsOf(view, seat, flips);
  const gains = won.length > 0 ? `, and won ${listStates(won)}` : "";
  const losses = lost.length > 0 ? `, but lost ${listStates(lost)}` : "";
  return say(`${candidateName(view, seat)} played ${played.join(", ")}${gains}${losses}.`);
}
