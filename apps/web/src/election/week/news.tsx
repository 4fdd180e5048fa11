import { type ElectionView, SEATS, type Seat, STATES, type StateCode } from "@parlor/core/election";
import { candidateName, listStates, winningsOf } from "@parlor/games/election/frontend";
import type { VNode } from "preact";
import { NextButton } from "../next-button.tsx";
import { Portrait } from "../portrait.tsx";
import type { Announcement } from "../use-announcements.ts";
import { tellQuiz } from "./quiz.tsx";

interface NewsProps {
  readonly announcement: Extract<Announcement, { kind: "news" }>;
  onDone(): void;
}

export function News({ announcement: { view, flips, quizzes }, onDone }: NewsProps): VNode {
  return (
    <div class="election-news panel stack">
      <h2>This week's news</h2>
      {SEATS.map((seat) => (
        <Story key={seat} view={view} seat={seat} {...winningsOf(view, seat, flips)} />
      ))}
      {quizzes.length > 0 && (
        <p class="soft">{quizzes.map((quiz) => tellQuiz(quiz, view)).join(" ")}</p>
      )}
      <NextButton label="Next week" onPress={onDone} />
    </div>
  );
}

interface StoryProps {
  readonly view: ElectionView;
  readonly seat: Seat;
  /** Left out while it is still a secret. */
  readonly won?: readonly StateCode[];
  readonly lost?: readonly StateCode[];
}

/** What one candidate played last week. */
export function Story({ view, seat, won, lost = [] }: StoryProps): VNode {
  const plans = view.news.filter((plan) => plan.seat === seat);
  return (
    <div class={`election-story election-story-${seat}`}>
      <Portrait view={view} seat={seat} mood={won?.length ? "cheering" : "happy"} />
      <div>
        <h3>{candidateName(view, seat)}</h3>
        {plans.map(({ card, state }) => (
          <p key={card.id}>
            Played <b>{card.name}</b>
            {state && ` in ${STATES[state].name}`}. {plans.length === 1 && <i>{card.quip}</i>}
          </p>
        ))}
        {won && <strong>{won.length > 0 ? `★ Won ${listStates(won)}!` : "No new states."}</strong>}
        {lost.length > 0 && <p>Oops! That lost {listStates(lost)}.</p>}
      </div>
    </div>
  );
}
