import type { AdventureView } from "@parlor/games/adventure";
import type { ThingInView } from "@parlor/games/adventure/frontend";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Chip } from "../../ui/controls/button.tsx";
import { Icon } from "../../ui/controls/icon.tsx";
import { keepFocus } from "../../ui/input.ts";
import type { Conversation } from "./use-conversation.ts";

interface ThingsProps {
  readonly view: AdventureView;
  /** While the game wants a thing, tapping one names it. */
  readonly wanted: Conversation["wanted"];
  onSend(line: string): void;
}

/** What is in reach, and what can be done with it. */
export function Things({ view, wanted, onSend }: ThingsProps): VNode {
  const panel = useRef<HTMLElement>(null);
  const [picked, setPicked] = useState<{ thing: ThingInView; view: AdventureView } | null>(null);
  const isStale = picked?.view !== view || wanted !== null;
  const thing = isStale ? null : picked.thing;

  // The button that had the focus is about to go, and the keyboard must not lose its place.
  const hadFocus = panel.current?.contains(document.activeElement) ?? false;
  useLayoutEffect(() => {
    const isLost = hadFocus && !panel.current?.contains(document.activeElement);
    if (isLost) (panel.current?.querySelector<HTMLElement>(".chip") ?? panel.current)?.focus();
  });

  function send(line: string): void {
    setPicked(null);
    onSend(line);
  }

  const pick = (chosen: ThingInView): void =>
    wanted === "thing" ? send(chosen.name) : setPicked({ thing: chosen, view });

  const listed = view.things.filter(({ isScenery }) => !isScenery);
  const scenery = view.things.filter(({ isScenery }) => isScenery);
  return (
    <section ref={panel} class="things" aria-label="Things" tabIndex={-1}>
      {wanted === "consent" && (
        <fieldset>
          <legend>Are you sure?</legend>
          <Chip label="Yes" kind="deed" onUse={() => send("yes")} />
          <Chip label="No" kind="deed" onUse={() => send("no")} />
        </fieldset>
      )}
      {thing ? (
        <fieldset key="deeds" class="things-deeds">
          <legend>{thing.name}</legend>
          {thing.suggestions.length === 0 && <span class="soft">Type what to do with it.</span>}
          {thing.suggestions.map(({ label, line }) => (
            <Chip key={line} label={label} kind="deed" onUse={() => send(line)} />
          ))}
          <button
            type="button"
            class="tool"
            aria-label="Back to all things"
            onMouseDown={keepFocus}
            onClick={() => setPicked(null)}
          >
            <Icon name="close" />
          </button>
        </fieldset>
      ) : (
        <>
          {wanted === "thing" && <p class="things-asking">Tap a thing to answer.</p>}
          {listed.length > 0 && <Group title="Here" things={listed} onPick={pick} />}
          <Group title="Carrying" things={view.inventory} onPick={pick} />
          {scenery.length > 0 && <Group title="Around you" things={scenery} onPick={pick} />}
        </>
      )}
    </section>
  );
}

interface GroupProps {
  readonly title: string;
  readonly things: readonly ThingInView[];
  onPick(thing: ThingInView): void;
}

const Group = ({ title, things, onPick }: GroupProps): VNode => (
  <fieldset>
    <legend>{title}</legend>
    {things.length === 0 && <span class="soft">Nothing</span>}
    {things.map((thing, index) => (
      <Chip
        key={index}
        label={thing.name}
        kind={thing.isScenery ? "scenery" : ""}
        onUse={() => onPick(thing)}
      />
    ))}
  </fieldset>
);
