import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../ui/page/dialog.tsx";

interface ConfirmedButtonProps {
  readonly label: string;
  /** For screen readers, where the label leaves something to be seen. */
  readonly name?: string;
  readonly question: string;
  /** What would come of it. */
  readonly children: ComponentChildren;
  onUse(): void;
}

/** A button for something that cannot be taken back. */
export function ConfirmedButton(props: ConfirmedButtonProps): VNode {
  const { label, name, question, children, onUse } = props;
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="button" aria-label={name} onClick={() => setAsking(true)}>
        {label}
      </button>
      {isAsking && (
        <Dialog
          title={question}
          closeLabel="Cancel"
          onClose={() => setAsking(false)}
          actions={
            <button type="submit" class="button primary" onClick={onUse}>
              {label}
            </button>
          }
        >
          <p>{children}</p>
        </Dialog>
      )}
    </>
  );
}
