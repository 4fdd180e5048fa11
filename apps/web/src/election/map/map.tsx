import "./map.css";
import { STATE_CODES, STATES, type StateCode } from "@parlor/core/election";
import { districtWinners, type Leans, leaderOf, strengthOf } from "@parlor/games/election/frontend";
import type { VNode } from "preact";
import type { Atlas } from "./atlas.ts";
import { HEIGHT, WIDTH } from "./places.ts";
import { Tile } from "./tile.tsx";

export interface Marks {
  /** The other states fade. */
  readonly lit?: readonly StateCode[];
  readonly starred?: readonly StateCode[];
  readonly ringed?: StateCode | null;
  /** On election night, the other states are still grey. */
  readonly called?: readonly StateCode[];
}

interface MapProps {
  readonly atlas: Atlas;
  readonly leans: Leans;
  readonly marks: Marks;
  readonly isSized: boolean;
  onTap?(code: StateCode): void;
}

const DARKEST_SHADE = 3;

const districtsIn = (code: StateCode): number => districtWinners(code, 1).length;

/** Districts and stars hang over the edges of small squares, so those are drawn last. */
const DRAWING_ORDER = [...STATE_CODES].sort(
  (a, b) => districtsIn(a) - districtsIn(b) || STATES[b].electors - STATES[a].electors,
);

export function ElectionMap({ atlas, leans, marks, isSized, onTap }: MapProps): VNode {
  const { lit, starred, ringed, called } = marks;
  // Squares need no outlines, so the game can go on without the atlas.
  const isSquares = isSized || atlas === "missing";
  const outlineOf = (code: StateCode): string =>
    typeof atlas === "string" ? "" : (atlas.get(code) ?? "");
  const leanOf = (code: StateCode): number | null =>
    (called?.includes(code) ?? true) ? leans[code] : null;
  const isRinged = (code: StateCode): boolean => code === ringed || !!starred?.includes(code);

  function group(code: StateCode, children: VNode): VNode {
    const lean = leanOf(code);
    return (
      <g
        key={code}
        class="election-state"
        data-state={code}
        data-leader={lean === null ? undefined : leaderOf(lean)}
        data-shade={lean === null ? undefined : Math.min(DARKEST_SHADE, strengthOf(lean))}
        data-faded={lit && !lit.includes(code) ? "" : undefined}
        data-ringed={isRinged(code) ? "" : undefined}
        onPointerUp={() => onTap?.(code)}
      >
        {children}
      </g>
    );
  }

  return (
    <svg
      class={`election-map ${isSquares ? "election-map-sized" : ""}`}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={
        isSquares ? "The states, sized by electors" : "A map of who is ahead in each state"
      }
    >
      <Patterns />
      <g class="election-land">
        {STATE_CODES.map((code) =>
          group(
            code,
            <>
              <path class="election-shade" d={outlineOf(code)} />
              <path class="election-pattern" d={outlineOf(code)} />
            </>,
          ),
        )}
        <path class="election-ring" d={STATE_CODES.filter(isRinged).map(outlineOf).join("")} />
      </g>
      {DRAWING_ORDER.map((code) =>
        group(
          code,
          <Tile
            code={code}
            lean={leanOf(code)}
            isSquare={isSquares}
            isStarred={starred?.includes(code) ?? false}
          />,
        ),
      )}
    </svg>
  );
}

/** Each has a light part and a dark part, so that it shows on every shade. */
const Patterns = (): VNode => (
  <defs>
    <pattern
      id="election-stripes"
      width="16"
      height="16"
      patternUnits="userSpaceOnUse"
      patternTransform="rotate(45)"
    >
      <rect width="3" height="16" fill="#fff" opacity="0.4" />
      <rect x="3" width="2" height="16" fill="#a85400" opacity="0.35" />
    </pattern>
    <pattern id="election-dots" width="16" height="16" patternUnits="userSpaceOnUse">
      <circle cx="4" cy="4" r="2.4" fill="#fff" opacity="0.5" />
      <circle cx="12" cy="12" r="2.4" fill="#4b2391" opacity="0.4" />
    </pattern>
  </defs>
);
