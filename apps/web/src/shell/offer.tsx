import "./offer.css";
import type { VNode } from "preact";

interface OfferProps {
  readonly text: string;
  readonly label: string;
  onTake(): void;
}

/** A message, with the one thing to do about it. */
export const Offer = ({ text, label, onTake }: OfferProps): VNode => (
  <div class="offer">
    <p>{text}</p>
    <button type="button" class="button primary" onClick={onTake}>
      {label}
    </button>
  </div>
);
