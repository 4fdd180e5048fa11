import type { ComponentChildren, VNode } from "preact";
import { Icon } from "../controls/icon.tsx";

interface EndButtonsProps {
  /** What else this game offers. */
  readonly children?: ComponentChildren;
  onAgain(): void;
}

/** What every game offers at its end. */
export const EndButtons = ({ children, onAgain }: EndButtonsProps): VNode => (
  <div class="farewell row screen-only">
    <button type="button" class="button primary" onClick={onAgain}>
      Play again
    </button>
    <button type="button" class="button" onClick={() => print()}>
      <Icon name="print" /> Print
    </button>
    {children}
  </div>
);
