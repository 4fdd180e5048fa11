import type { ComponentChildren, VNode } from "preact";
import { Icon } from "./icon.tsx";

interface FarewellProps {
  /** What else this game offers. */
  readonly children?: ComponentChildren;
  onAgain(): void;
}

/** What every game offers at its end. */
export const Farewell = ({ children, onAgain }: FarewellProps): VNode => (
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
