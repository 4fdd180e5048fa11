import type { OfferedQuestion } from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";
import { SuitText } from "../../parts/suit.tsx";
import { linkToQuestion } from "./address.ts";

/** A panel for the review of a board. */
export function SimulationLinks({
  questions,
}: {
  questions: readonly OfferedQuestion[];
}): VNode | null {
  if (questions.length === 0) return null;
  return (
    <section class="panel stack" aria-label="Bad or unlucky?">
      <h3>Bad or unlucky?</h3>
      <p class="soft">Try a choice on hundreds of layouts that fit what its player knew.</p>
      <p class="row">
        {questions.map(({ label, typed, scoring }) => (
          <a key={label} class="button" href={linkToQuestion({ ...typed, scoring })}>
            <span>
              <SuitText text={label} />
            </span>
          </a>
        ))}
      </p>
    </section>
  );
}
