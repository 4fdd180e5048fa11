import "./hand.css";
import type { Card } from "@parlor/core/election";
import { candidateName, describeCard, describePreview } from "@parlor/games/election/frontend";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/controls/button.tsx";
import { Heading } from "../../ui/page/heading.tsx";
import { CardArt } from "../art/card-art.tsx";
import { movesOffered, type TurnProps } from "../turn.ts";
import { StateList } from "./state-list.tsx";
import type { Selection } from "./use-selection.ts";

export function Hand({ view, prompt, play, choice }: TurnProps & { choice: Selection }): VNode {
  const { card, state, shown, preview } = choice;
  const isReady = card !== null && preview !== null;
  const mayStop = movesOffered(prompt).some(({ kind }) => kind === "done");
  const advice = shown ? "Pick a state from the map or the list." : "Tap a card to try it out.";
  const actions = useRef<HTMLDivElement>(null);
  // On a small screen, the states and the button that come next are below the cards.
  useLayoutEffect(() => {
    if (card) actions.current?.scrollIntoView({ block: "nearest" });
  }, [card, state]);

  return (
    <>
      <Heading>
        {candidateName(view, view.seat)}, play{" "}
        {view.playsLeft > 1 ? `up to ${view.playsLeft} cards` : "a card"}.
      </Heading>
      <div class="election-hand">
        {view.hand.map((held) => (
          <HeldCard key={held.id} card={held} choice={choice} />
        ))}
      </div>
      <p class="election-forecast" aria-live="polite">
        {shown && <span class="election-rules">{describeCard(shown).join(" ")} </span>}
        <strong>{preview ? describePreview(preview) : advice}</strong>
      </p>
      {card?.pick && (
        <StateList key={card.id} view={view} card={card} picked={state} onPick={choice.aim} />
      )}
      <div ref={actions} class="election-actions">
        <button
          type="button"
          class="button primary large"
          disabled={!isReady}
          onClick={() => card && play({ kind: "play", card: card.id, state })}
        >
          Play it!
        </button>
        {mayStop && <Button label="Save the rest" onUse={() => play({ kind: "done" })} />}
      </div>
    </>
  );
}

function HeldCard({ card, choice }: { card: Card; choice: Selection }): VNode {
  return (
    <button
      type="button"
      class="button election-card"
      aria-pressed={card === choice.card}
      onClick={() => choice.choose(card)}
      onPointerMove={({ pointerType }) =>
        pointerType === "mouse" && !choice.shown && choice.hover(card)
      }
      onPointerLeave={() => choice.hover(null)}
    >
      <span class="election-portrait" aria-hidden="true">
        <CardArt card={card} />
      </span>
      <span class="election-card-words">
        <strong>{card.name}</strong>
        <i>{card.quip}</i>
        <span>{describeCard(card).join(" ")}</span>
      </span>
    </button>
  );
}
