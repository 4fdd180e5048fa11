import { STARTER } from "@parlor/games/adventure/frontend";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { rewriteHistory } from "../../../app/route.ts";
import { linkToDraft } from "../links.ts";
import { adopt, type Draft, isStored, listDrafts, readDraft, revise } from "./drafts.ts";

/** How long typing must pause before the world is read again. */
const PAUSE_MS = 400;

const MISSING = "That draft is not in this browser. A world travels by Share or Download.";
const BRANCHED =
  "This draft changed in another tab, so this tab now has a copy of its own. Both are under Drafts.";

export interface Drafting {
  /** As it stood when typing last paused. */
  readonly settled: Draft;
  readonly isKept: boolean;
  latest(): Draft;
  change(text: string): void;
}

/** Opens a draft, or else the latest, and stores it after every key. */
export function useDraft(id: string | null, warn: (text: string) => void): Drafting {
  const [settled, setSettled] = useState(
    () => (id && readDraft(id)) || listDrafts()[0] || adopt(STARTER),
  );
  const latest = useRef(settled);
  const pause = useRef(0);

  useLayoutEffect(() => {
    if (id && id !== latest.current.id) warn(MISSING);
    rewriteHistory(null, linkToDraft(latest.current.id));
    return () => clearTimeout(pause.current);
  }, []);

  function change(text: string): void {
    const before = latest.current;
    latest.current = revise(before, text);
    if (latest.current.id !== before.id) {
      rewriteHistory(null, linkToDraft(latest.current.id));
      warn(BRANCHED);
    }
    clearTimeout(pause.current);
    pause.current = window.setTimeout(() => setSettled(latest.current), PAUSE_MS);
  }

  return { settled, isKept: isStored(settled), latest: () => latest.current, change };
}
