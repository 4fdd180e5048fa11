import { type ElectionView, SEATS, type Seat, STATES, type StateCode } from "@parlor/core/election";
import { candidateName, listStates, quizStory, winningsOf } from "@parlor/games/election/frontend";
import type { VNode } from "preact";
import { NextButton } from "../next-button.tsx";
import { Portrait } from "../portrait.tsx";
import type { Announcement } from "../use-announcements.ts";

interface NewsProps {
  readonly announcement: Extract<Announcement, { kind: "news" }>;
  onDone(): void;
}

export function News({ announcement: { view, flips, isReread }, onDone }: NewsProps): VNode {
  return (
    <div class="election-news panel stack">
      <h2>{isReread ? "The latest news" : "This week's news"}</h2>
      <div id="election-stories" class="election-news stack">
        {SEATS.map((seat) => (
          <Story key={seat} view={view} seat={seat} {...winningsOf(view, seat, flips)} />
        ))}
      </div>
      <NextButton
        label={
          isReread
            ? view.hasSeparateScreens
              ? "Back to the race"
              : "Back to my turn"
            : "Next week"
        }
        after="election-stories"
        onPress={onDone}
      />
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
        {plans.map((plan) => (
          <p key={plan.card.id}>
            Played <b>{plan.card.name}</b>
            {plan.state && ` in ${STATES[plan.state].name}`}.{" "}
            {quizStory(view, plan) ?? (plans.length === 1 && <i>{plan.card.quip}</i>)}
          </p>
        ))}
        {won && <strong>{won.length > 0 ? `★ Won ${listStates(won)}!` : "No new states."}</strong>}
        {lost.length > 0 && <p>Oops! That lost {listStates(lost)}.</p>}
      </div>
    </div>
  );
}
