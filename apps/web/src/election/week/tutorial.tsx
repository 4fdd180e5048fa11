import { ELECTORS_TO_WIN, STATES } from "@parlor/core/election";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSwitch } from "../../storage/settings.ts";
import { Dialog } from "../../ui/page/dialog.tsx";

const STEPS = [
  {
    title: `Race to ${ELECTORS_TO_WIN}`,
    text: `The number on each state is its electors. They are like points. Get ${ELECTORS_TO_WIN} and you are President!`,
  },
  {
    title: "Big states count for more",
    text: `More people means more electors. California has ${STATES.CA.electors}, and Wyoming has ${STATES.WY.electors}. In almost every state, the winner takes them all.`,
  },
  {
    title: "Look for pale states",
    text: "Each state wears the color of whoever is ahead there. Cards move states your way by steps. The palest states take just 1 step to win. Darker ones take more.",
  },
  {
    title: "Try a card, then play it",
    text: "Tap a card to see what it would do. A star shows a state that changes sides. Your rival plays in secret too, so watch the news!",
  },
] as const;

/** Shown in the first game on this browser. */
export function Tutorial(): VNode | null {
  const [isTaught, setTaught] = useSwitch("election.taught");
  const [place, setPlace] = useState(0);
  const next = useRef<HTMLButtonElement>(null);
  // Enter should go on, though the dialog would put the focus on Skip.
  useLayoutEffect(() => next.current?.focus(), []);
  const step = STEPS[place];
  if (isTaught || !step) return null;
  const isLast = place === STEPS.length - 1;
  return (
    <Dialog
      title={step.title}
      closeLabel="Skip"
      onClose={() => setTaught(true)}
      actions={
        <button
          ref={next}
          type="button"
          class="button primary"
          onClick={({ currentTarget }) =>
            isLast ? currentTarget.form?.requestSubmit() : setPlace(place + 1)
          }
        >
          {isLast ? "Got it!" : "Next"}
        </button>
      }
    >
      <p aria-live="polite">{step.text}</p>
      <p class="soft">
        Tip {place + 1} of {STEPS.length}
      </p>
    </Dialog>
  );
}
