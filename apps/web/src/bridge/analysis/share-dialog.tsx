import { type Cursor, formatShared, recordOfTrial, type Study } from "@parlor/games/bridge";
import { formatHandviewerUrl } from "@parlor/parsers/bridge";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Dialog } from "../../shell/dialog.tsx";
import { linkToBoards } from "./address.ts";

interface ShareDialogProps {
  readonly study: Study;
  readonly cursor: Cursor;
  onClose(): void;
}

export function ShareDialog({ study, cursor, onClose }: ShareDialogProps): VNode {
  const [isTrialShared, setTrialShared] = useState(study.cards.length === 0);
  const record = isTrialShared ? recordOfTrial(study, cursor) : study.record;
  const link = new URL(linkToBoards({ kind: "text", text: formatShared(record) }), location.href);
  return (
    <Dialog title="Share this board" onClose={onClose}>
      <p>The whole board is in the link, and nothing is uploaded.</p>
      {cursor.trial && (
        <label class="check">
          <input
            type="checkbox"
            checked={isTrialShared}
            onChange={({ currentTarget }) => setTrialShared(currentTarget.checked)}
          />
          Share your own line, in place of the record's
        </label>
      )}
      <CopiedLink label="Link to this page" link={link.href} />
      <CopiedLink label="Link to BBO's handviewer" link={formatHandviewerUrl(record)} />
    </Dialog>
  );
}

function CopiedLink({ label, link }: { label: string; link: string }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState("");

  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setOutcome("Copied.");
    } catch {
      setOutcome("The browser would not copy it, so it is selected for you.");
    }
  }

  return (
    <div class="study-link">
      <label>
        {label}
        <input
          ref={field}
          class="field"
          readOnly
          value={link}
          onFocus={() => field.current?.select()}
        />
      </label>
      <button type="button" class="button primary" aria-label={`Copy: ${label}`} onClick={copy}>
        Copy
      </button>
      <span class="soft" role="status">
        {outcome}
      </span>
    </div>
  );
}
