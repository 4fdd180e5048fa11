import type { ComponentChildren, VNode } from "preact";
import { startAgain } from "../../app/route.ts";
import { Button } from "../controls/button.tsx";

interface EndButtonsProps {
  /** What else this game offers. */
  readonly children?: ComponentChildren;
  onAgain?(): void;
}

/** What every game offers at its end. */
export const EndButtons = ({ children, onAgain = startAgain }: EndButtonsProps): VNode => (
  <div class="farewell row screen-only">
    <Button label="Play again" isPrimary onUse={onAgain} />
    <Button icon="print" label="Print" onUse={() => print()} />
    {children}
  </div>
);
