import type { MatchView } from "@parlor/core/bridge";
import { cardingAtTable } from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { CardingDialog } from "../conventions/printed-card.tsx";

/** Both sides' leads and signals in a line each, which opens the whole of them. */
export function CardingButton({ view }: { view: MatchView }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="table-carding"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <span class="unseen">Leads and signals. </span>
        {cardingAtTable(view).map(({ label, short }) => (
          <span key={label}>
            <b>{label}:</b> {short}{" "}
          </span>
        ))}
      </button>
      {isOpen && <CardingDialog view={view} onClose={() => setOpen(false)} />}
    </>
  );
}
