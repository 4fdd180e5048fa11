import { type Cursor, formatShared, type Study, sharedAt } from "@parlor/games/bridge/frontend";
import { formatHandviewerUrl } from "@parlor/parsers/bridge";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Checkbox } from "../../../ui/controls/checkbox.tsx";
import { CopiedLink } from "../../../ui/controls/copied-link.tsx";
import { Dialog } from "../../../ui/page/dialog.tsx";
import { linkToStep } from "../address.ts";

const OWN_LINE = "Share your own line, in place of the record's";

interface ShareDialogProps {
  readonly study: Study;
  readonly cursor: Cursor;
  onClose(): void;
}

export function ShareDialog({ study, cursor, onClose }: ShareDialogProps): VNode {
  const [isTrialShared, setTrialShared] = useState(true);
  const { record, step } = sharedAt(study, cursor, isTrialShared);
  const link = new URL(
    linkToStep({ kind: "text", text: formatShared(record) }, step, study.conventionCards),
    location.href,
  );
  return (
    <Dialog title="Share this board" onClose={onClose}>
      <p>
        The whole board and both convention cards are in the link, which opens where you are now.
        Nothing is uploaded.
      </p>
      {cursor.trial && <Checkbox label={OWN_LINE} isOn={isTrialShared} onChange={setTrialShared} />}
      <CopiedLink label="Link to this page" link={link.href} />
      <CopiedLink label="Link to BBO's handviewer" link={formatHandviewerUrl(record)} />
    </Dialog>
  );
}
