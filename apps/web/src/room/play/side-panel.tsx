import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../ui/controls/icon.tsx";

/** The widest of the games' layouts, and the panel beside it. */
const roomy = matchMedia("(width >= 78rem)");

function useIsRoomy(): boolean {
  const [isRoomy, setRoomy] = useState(roomy.matches);
  useLayoutEffect(() => {
    const follow = (): void => setRoomy(roomy.matches);
    roomy.addEventListener("change", follow);
    return () => roomy.removeEventListener("change", follow);
  }, []);
  return isRoomy;
}

interface SidePanelProps {
  readonly title: string;
  /** Why the game wants this person back, for when the panel hides the toolbar. */
  readonly summons: string | null;
  readonly children: ComponentChildren;
  onClose(): void;
}

/** Beside the game where there is room, so that play goes on; otherwise over it until closed. */
export function SidePanel({ title, summons, children, onClose }: SidePanelProps): VNode {
  const isDocked = useIsRoomy();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), [isDocked]);
  const close = (): void => (dialog.current ? dialog.current.close() : onClose());
  const content = (
    <>
      <div class="room-panel-head bar">
        <h2>{title}</h2>
        {!isDocked && <p role="status">{summons}</p>}
        <button type="button" class="tool" aria-label={`Close ${title}`} onClick={close}>
          <Icon name="close" />
        </button>
      </div>
      <div class="room-panel-body">{children}</div>
    </>
  );
  return isDocked ? (
    <aside class="room-panel docked screen-only" aria-label={title}>
      {content}
    </aside>
  ) : (
    <dialog ref={dialog} class="room-panel" aria-label={title} onClose={onClose}>
      {content}
    </dialog>
  );
}
