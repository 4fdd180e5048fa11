import type { VNode } from "preact";
import { Note } from "./notice.tsx";
import { Offer } from "./offer.tsx";
import type { Saving } from "./use-autosave.ts";
import type { Stall } from "./use-table.ts";

const STALLS: Readonly<Record<Stall["kind"], string>> = {
  crashed: "The computer stopped thinking before it had a move. Nothing is lost.",
  slow: "The computer is taking unusually long. Wait, or have it think again: nothing is lost.",
};
const UNSTORED =
  "This browser will not store the game: its storage is full or blocked. Play on, and download it before you close this tab.";
const BRANCHED =
  "This game changed in another tab, so this tab now has a copy of its own. Both are on the home page.";

/** It cannot be dismissed, since it holds the way to go on. */
export const StallNote = ({ stall }: { stall: Stall }): VNode => (
  <Note tone="bad">
    <Offer text={STALLS[stall.kind]} label="Try again" onTake={stall.retry} />
  </Note>
);

interface SavingNoteProps {
  readonly saving: Saving;
  onDownload(): void;
}

export function SavingNote({
  saving: { fault, dismiss },
  onDownload,
}: SavingNoteProps): VNode | null {
  if (!fault) return null;
  return (
    <Note tone="bad" onClose={dismiss}>
      {fault === "branched" ? (
        <p>{BRANCHED}</p>
      ) : (
        <Offer text={UNSTORED} label="Download" onTake={onDownload} />
      )}
    </Note>
  );
}
