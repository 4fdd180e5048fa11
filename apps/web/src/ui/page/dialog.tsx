import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface DialogProps {
  readonly title: string;
  readonly children: ComponentChildren;
  /** Buttons beside the one that closes. */
  readonly actions?: ComponentChildren;
  readonly isWide?: boolean;
  readonly closeLabel?: string;
  onClose(): void;
}

/** Open for as long as it is rendered. The browser traps the focus, and gives it back. */
export function Dialog({
  title,
  children,
  actions,
  closeLabel = "Close",
  isWide,
  onClose,
}: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class={`dialog panel ${isWide ? "wide" : ""}`}
      aria-labelledby={titleId}
      onClose={onClose}
    >
      <div class="stack">
        <h2 id={titleId}>{title}</h2>
        {children}
        <form method="dialog" class="row">
          <button type="submit" class="button">
            {closeLabel}
          </button>
          {actions}
        </form>
      </div>
    </dialog>
  );
}
