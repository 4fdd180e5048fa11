import { STATES, type StateCode } from "@parlor/core/election";
import { districtWinners } from "@parlor/games/election/frontend";
import type { VNode } from "preact";
import { SQUARES } from "./cartogram.ts";
import { CALL_OUTS, MIDDLES } from "./places.ts";

interface TileProps {
  readonly code: StateCode;
  /** `null` while it is a secret. */
  readonly lean: number | null;
  readonly isSquare: boolean;
  readonly isStarred: boolean;
}

const CHIP = { x: -52, y: -24, width: 104, height: 48, rx: 14 };
const DISTRICT_SPACING = 19;
const STAR = "M0-15 4.5-5.5 15-4.5 7 2.5 9.5 13 0 7.5-9.5 13-7 2.5-15-4.5-4.5-5.5Z";

/** A state's label, which slides between its place on the map and its square. */
export function Tile({ code, lean, isSquare, isStarred }: TileProps): VNode {
  const { side, ...middle } = SQUARES[code];
  const callOut = isSquare ? undefined : CALL_OUTS[code];
  const [homeX, homeY] = MIDDLES[code];
  const [x, y] = isSquare ? [middle.x, middle.y] : (callOut ?? MIDDLES[code]);
  const square = { x: -side / 2, y: -side / 2, width: side, height: side, rx: 6 };
  const districts = lean === null ? [] : districtWinners(code, lean);
  const tray = districts.length * DISTRICT_SPACING + 4;
  // Among the squares there is more room above a state than below it.
  const trayY = isSquare ? -28 : 27;
  // Even on a phone these have room for their letters.
  const isRoomy = isSquare
    ? STATES[code].electors >= 14
    : !callOut && (STATES[code].region === "West" || code === "TX");
  const starAt = isSquare ? `${side / 2 - 4} ${4 - side / 2}` : `${callOut ? 44 : 24} -22`;

  return (
    <>
      {callOut && <line class="election-leader" x1={homeX} y1={homeY} x2={x} y2={y} />}
      <g
        class={`election-tile ${callOut ? "election-call-out" : ""}`}
        data-roomy={isRoomy || undefined}
        style={{ transform: `translate(${x}px, ${y}px)` }}
      >
        <g class="election-square">
          <Plate {...square} />
        </g>
        {callOut && <Plate {...CHIP} />}
        <text class="election-code">{code}</text>
        <text class="election-electors">{STATES[code].electors}</text>
        {districts.length > 0 && (
          <rect
            class="election-districts"
            x={-tray / 2}
            y={trayY - 11}
            width={tray}
            height={22}
            rx={11}
          />
        )}
        {[...districts.entries()].map(([place, seat]) => (
          <circle
            key={place}
            class={`election-district-${seat}`}
            cx={(place - (districts.length - 1) / 2) * DISTRICT_SPACING}
            cy={trayY}
            r={8}
          />
        ))}
        {isStarred && <path class="election-star" d={STAR} transform={`translate(${starAt})`} />}
      </g>
    </>
  );
}

const Plate = (box: typeof CHIP): VNode => (
  <>
    <rect class="election-shade" {...box} />
    <rect class="election-pattern" {...box} />
  </>
);
