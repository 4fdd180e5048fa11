import "./workbench.css";
import "./panes.css";
import { type Passage, say } from "@parlor/games";
import type { Conditions } from "@parlor/games/adventure/frontend";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Notice } from "../../ui/page/notice.tsx";
import { useCheck } from "./check/use-check.ts";
import { announcementOf, signOf, Verdict } from "./check/verdict.tsx";
import { useDraft } from "./drafts/use-draft.ts";
import { EditorPane } from "./editor/editor-pane.tsx";
import { Guide } from "./guide.tsx";
import { Preview } from "./preview/preview.tsx";
import { usePreview } from "./preview/use-preview.ts";
import { Tools } from "./tools.tsx";
import { useWorld } from "./use-world.ts";
import { WorldMap } from "./world-map.tsx";

const TABS = ["Write", "Play", "Map", "Check"] as const;

type Pane = (typeof TABS)[number] | "Guide";

const NOT_KEPT =
  "This browser will not keep the draft: its storage is full or blocked. Download it before you leave.";

export function Workbench({ draftId }: { draftId: string | null }): VNode {
  const [notice, setNotice] = useState<Passage | null>(null);
  const warn = (text: string): void => setNotice(say(text, "bad"));
  const draft = useDraft(draftId, warn);
  const reading = useWorld(draft.settled);
  const { world, mistakes } = reading;
  const preview = usePreview(world, warn);
  const check = useCheck(world);
  // A narrow screen shows only this one. The styles decide what fits beside it.
  const [pane, setPane] = useState<Pane>("Write");
  const [target, setTarget] = useState<{ line: number } | null>(null);
  const stage = useRef<HTMLElement>(null);
  const guide = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    if (pane === "Guide") guide.current?.focus();
  }, [pane]);

  function replay(conditions: Conditions, lines: readonly string[]): void {
    preview.replay(conditions, lines);
    setPane("Play");
    requestAnimationFrame(() => stage.current?.focus());
  }

  function jump(line: number): void {
    setPane("Write");
    setTarget({ line });
  }

  const badges: Partial<Record<Pane, string>> = {
    Write: mistakes.length > 0 ? `✗ ${mistakes.length}` : "",
    Check: world ? signOf(check.news) : "",
  };

  return (
    <div class="adventure">
      <Tools
        draft={draft.latest}
        warn={warn}
        onGuide={() => setPane(pane === "Guide" ? "Write" : "Guide")}
      />
      <Notice notice={notice} onClose={() => setNotice(null)} />
      <main class="bench" data-pane={pane}>
        <nav class="bench-tabs" aria-label="Panes">
          {TABS.map((tab) => (
            <button
              key={tab}
              type="button"
              name={tab}
              aria-current={pane === tab}
              onClick={() => setPane(tab)}
            >
              {tab} <span>{badges[tab]}</span>
            </button>
          ))}
        </nav>
        <section class="bench-write" aria-label="Editor">
          {!draft.isKept && (
            <p class="bench-note bad" role="alert">
              {NOT_KEPT}
            </p>
          )}
          <EditorPane reading={reading} target={target} onChange={draft.change} />
        </section>
        <section ref={stage} class="bench-play" aria-label="Game" tabIndex={-1}>
          <Preview preview={preview} />
        </section>
        <div class="bench-map">
          {world ? (
            <WorldMap world={world} here={preview.room ?? 0} />
          ) : (
            <p class="bench-empty">There is no map until the mistakes are mended.</p>
          )}
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <section class="bench-check" aria-label="Checker" tabIndex={0}>
          {world && mistakes.length > 0 && (
            <p class="bench-note bad">
              This verdict is on the world as it was before the mistakes.
            </p>
          )}
          {world ? (
            <Verdict check={check} onReplay={replay} onJump={jump} />
          ) : (
            <p class="bench-empty">The checker waits for a world with no mistakes.</p>
          )}
        </section>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <section ref={guide} class="bench-guide" aria-label="Guide" tabIndex={0}>
          <button type="button" class="chip" onClick={() => setPane("Write")}>
            Close the guide
          </button>
          <Guide />
        </section>
      </main>
      {/* Outside the panes, since a narrow screen hides the checker's. */}
      <p class="unseen" role="status" aria-label="Verdict">
        {announcementOf(check.news)}
      </p>
    </div>
  );
}
