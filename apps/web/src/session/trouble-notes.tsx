import { BOT_TROUBLE, type Trouble } from "@parlor/games/frontend";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ActionMessage } from "../ui/page/action-message.tsx";
import { Note } from "../ui/page/notice.tsx";

interface TroubleNotesProps {
  readonly trouble: Trouble;
  onRetry(): void;
  onDownload(): void;
}

/** The note about the bots cannot be dismissed, since it holds the way to go on. */
export const TroubleNotes = ({
  trouble: { bots, unsaved },
  onRetry,
  onDownload,
}: TroubleNotesProps): VNode => (
  <>
    {bots && (
      <Note tone="bad">
        <ActionMessage text={BOT_TROUBLE[bots]} label="Try again" onTake={onRetry} />
      </Note>
    )}
    {unsaved && <UnsavedNote reason={unsaved} onDownload={onDownload} />}
  </>
);

/** Once dismissed it stays away through a run of failures, and comes back with the next run. */
function UnsavedNote({ reason, onDownload }: { reason: string; onDownload(): void }): VNode | null {
  const [isDismissed, setDismissed] = useState(false);
  if (isDismissed) return null;
  const text = `${reason}. Play on, and download it before you close this tab.`;
  return (
    <Note tone="bad" onClose={() => setDismissed(true)}>
      <ActionMessage text={text} label="Download" onTake={onDownload} />
    </Note>
  );
}
