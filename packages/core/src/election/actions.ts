import {
  ask,
  type Dice,
  err,
  type Flow,
  ok,
  type Prompt,
  type Result,
  tell,
} from "../engine/index.ts";
import type { Seat } from "./candidate.ts";
import { homeStateOf, nudgesOf, picksFor } from "./card.ts";
import type { StateCode } from "./geography.ts";
import { isRightAnswer, type Question, questionAbout, withBonus } from "./question.ts";
import { leansAfter, plansOf } from "./race.ts";
import { offering, type Step } from "./steps.ts";
import type { Election, ElectionMove, ElectionRefusal, Plan, Race } from "./types.ts";

/** A turn of one card or more, up to `most`. */
export function* chooseActions(start: Race, seat: Seat, most: number, dice: Dice): Step {
  let race = start;
  for (let played = 0; played < most && race.hands[seat].length > 0; played++) {
    race = { ...race, choosing: seat, playsLeft: most - played };
    const plan = yield* choosePlan(race, seat, played > 0);
    if (!plan) break;
    const hands = { ...race.hands, [seat]: race.hands[seat].filter((card) => card !== plan.card) };
    race = yield* tryForBonus({ ...race, hands }, plan, dice);
  }
  return { ...race, playsLeft: 0 };
}

function choosePlan(race: Race, seat: Seat, mayStop: boolean): Flow<Election, Plan | null> {
  const plays = race.hands[seat].flatMap((card) =>
    picksFor(card).map((state): ElectionMove => ({ kind: "play", card: card.id, state })),
  );
  return ask<Election, Plan | null>({
    prompt: offering("card", seat, mayStop ? [...plays, { kind: "done" }] : plays),
    snapshot: race,
    accept(move) {
      if (move.kind === "done") return mayStop ? ok(null) : err({ kind: "mustPlay" });
      return move.kind === "play"
        ? planOf(race, seat, move.card, move.state)
        : err({ kind: "notAsked" });
    },
  });
}

function planOf(
  race: Race,
  seat: Seat,
  id: string,
  state: StateCode | null,
): Result<Plan, ElectionRefusal> {
  const card = race.hands[seat].find((held) => held.id === id);
  if (!card) return err({ kind: "notInHand" });
  if (!picksFor(card).includes(state)) {
    if (state === null) return err({ kind: "needsState", card });
    return err(card.pick ? { kind: "outOfReach", card, state } : { kind: "needsNoState", card });
  }
  const leans = leansAfter(race.leans, plansOf(race, seat));
  return ok({ seat, card, state, nudges: nudgesOf(card, state, leans, seat) });
}

/** Adds the plan to the race, after asking its card's question if it has one. */
function* tryForBonus(race: Race, plan: Plan, dice: Dice): Step {
  const { card, seat, nudges } = plan;
  const planned = { ...race, plans: [...race.plans, plan] };
  const state = homeStateOf(card, plan.state);
  if (!card.question || !state) return planned;

  const question = questionAbout(card.question, state, dice);
  const isRight = yield* askQuestion(
    { ...planned, question: { seat, asked: question } },
    seat,
    question,
  );
  yield* tell<Election>({ kind: "answered", seat, question, isRight });
  const answered = {
    ...plan,
    nudges: isRight ? withBonus(nudges, state) : nudges,
    quiz: { question, isRight },
  };
  return { ...race, plans: [...race.plans, answered] };
}

/** Whether a turn at this prompt may end without another card. */
export const mayStop = ({ offer }: Prompt<Election>): boolean =>
  offer.moves.some(({ kind }) => kind === "done");

const askQuestion = (race: Race, seat: Seat, question: Question): Flow<Election, boolean> =>
  ask<Election, boolean>({
    prompt: offering(
      "question",
      seat,
      question.choices.map((choice) => ({ kind: "answer", choice })),
    ),
    snapshot: race,
    accept(move) {
      if (move.kind !== "answer") return err({ kind: "notAsked" });
      return question.choices.includes(move.choice)
        ? ok(isRightAnswer(question, move.choice))
        : err({ kind: "notAChoice" });
    },
  });
