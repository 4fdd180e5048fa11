import type { AdventureView } from "@parlor/games/adventure";
import type { Direction } from "@parlor/games/adventure/frontend";
import { capitalise } from "@parlor/games/frontend";
import type { VNode } from "preact";
import { keepFocus } from "../../ui/input.ts";

const POINTS: readonly (readonly [Direction | "look", string])[] = [
  ["northwest", "NW"],
  ["north", "N"],
  ["northeast", "NE"],
  ["west", "W"],
  ["look", "Look"],
  ["east", "E"],
  ["southwest", "SW"],
  ["south", "S"],
  ["southeast", "SE"],
  ["up", "Up"],
  ["down", "Down"],
  ["in", "In"],
  ["out", "Out"],
];

interface CompassProps {
  readonly view: AdventureView;
  onSend(line: string): void;
}

/** Every point is always there, so that none moves under a thumb or drops the focus. */
export function Compass({ view: { exits, room }, onSend }: CompassProps): VNode {
  return (
    <fieldset class="compass" aria-label="Exits" data-repeats>
      {POINTS.map(([line, label]) => {
        const isOpen = line === "look" || exits.includes(line);
        // In the dark, any way is worth groping for.
        const isUsable = isOpen || room.isDark;
        return (
          <button
            key={line}
            type="button"
            class={isOpen ? "open" : ""}
            data-point={line}
            aria-label={label === capitalise(line) ? label : `${label}: ${line}`}
            aria-disabled={!isUsable}
            tabIndex={isUsable ? 0 : -1}
            onMouseDown={keepFocus}
            onClick={() => isUsable && onSend(line)}
          >
            {label}
          </button>
        );
      })}
    </fieldset>
  );
}
