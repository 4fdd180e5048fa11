import "./action-message.css";
import type { VNode } from "preact";

interface ActionMessageProps {
  readonly text: string;
  readonly label: string;
  onTake(): void;
}

/** A message, with the one thing to do about it. */
export const ActionMessage = ({ text, label, onTake }: ActionMessageProps): VNode => (
  <div class="offer">
    <p>{text}</p>
    <button type="button" class="button primary" onClick={onTake}>
      {label}
    </button>
  </div>
);
