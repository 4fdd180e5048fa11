import type { Advice } from "@parlor/core";
import type { BridgeMatch } from "@parlor/core/bridge";
import { reasonFor } from "@parlor/core/internal";
import { useLayoutEffect, useState } from "preact/hooks";
import type { ScreenProps } from "../shell/front.ts";

export type Hint = Advice<BridgeMatch> | "thinking" | null;

/** The answer to the toolbar's Hint, which lasts until the game moves. */
export function useHint({ table, setHinter, onReply }: ScreenProps<BridgeMatch>): Hint {
  const [hint, setHint] = useState<Hint>(null);
  useLayoutEffect(() => table.watch(() => setHint(null)), [table]);

  async function ask(): Promise<void> {
    if (hint) return;
    setHint("thinking");
    try {
      const advice = await table.hint();
      if (advice?.move.kind === "next") {
        setHint(null);
        onReply({ kind: "told", passages: [{ text: advice.why, tone: "plain" }] });
      } else if (advice) setHint(advice);
    } catch (error) {
      setHint(null);
      onReply({ kind: "refused", reason: `There is no hint: ${reasonFor(error)}.` });
    }
  }

  useLayoutEffect(() => setHinter(ask));
  return hint;
}
