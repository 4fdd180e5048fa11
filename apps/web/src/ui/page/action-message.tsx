import "./action-message.css";
import type { VNode } from "preact";
import { Button } from "../controls/button.tsx";

interface ActionMessageProps {
  readonly text: string;
  readonly label: string;
  onTake(): void;
}

/** A message, with the one thing to do about it. */
export const ActionMessage = ({ text, label, onTake }: ActionMessageProps): VNode => (
  <div class="offer row">
    <p>{text}</p>
    <Button label={label} isPrimary onUse={onTake} />
  </div>
);
