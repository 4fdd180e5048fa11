import { type Card, type ElectionView, STATES, type StateCode } from "@parlor/core/election";
import { picksFor, previewOf } from "@parlor/games/election/frontend";
import { counted } from "@parlor/games/frontend";
import type { VNode } from "preact";

interface StateListProps {
  readonly view: ElectionView;
  readonly card: Card;
  readonly picked: StateCode | null;
  onPick(code: StateCode): void;
}

/** Where a card can go, best first, for fingers and keyboards that the map does not suit. */
export function StateList({ view, card, picked, onPick }: StateListProps): VNode {
  const picks = picksFor(card)
    .filter((code) => code !== null)
    .map((code) => ({ ...STATES[code], gain: previewOf(view, card, code).gain }))
    .sort((a, b) => b.gain - a.gain || b.electors - a.electors);
  return (
    <div class="election-picks" role="radiogroup" aria-label="Pick a state">
      {picks.map(({ code, name, gain }) => (
        <label key={code} class="tile">
          <input
            type="radio"
            class="tile-radio"
            name="state"
            checked={code === picked}
            onChange={() => onPick(code)}
          />
          <strong>{name}</strong>
          <span class={gain > 0 ? "election-good" : "soft"}>
            {gain === 0 ? "No new electors" : `${gain > 0 ? "+" : ""}${counted(gain, "elector")}`}
          </span>
        </label>
      ))}
    </div>
  );
}
