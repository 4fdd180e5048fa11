import { type AdventureOptions, openAdventure } from "@parlor/games/adventure";
import type { Problem } from "@parlor/parsers";
import { useMemo, useRef } from "preact/hooks";
import { type Draft, titleOf } from "./drafts/drafts.ts";

export interface CompiledDraft {
  /** The text that the mistakes are in. */
  readonly text: string;
  readonly mistakes: readonly Problem[];
  /** The last that had none. */
  readonly world: AdventureOptions | null;
}

export function useWorld(draft: Draft): CompiledDraft {
  const { text } = draft;
  const lastGood = useRef<AdventureOptions | null>(null);
  return useMemo(() => {
    if (text === lastGood.current?.source) return { text, mistakes: [], world: lastGood.current };
    const opened = openAdventure(titleOf(draft), text);
    if (opened.ok) lastGood.current = opened.value;
    return { text, mistakes: opened.ok ? [] : opened.error, world: lastGood.current };
  }, [text]);
}
