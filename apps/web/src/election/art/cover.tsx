import type { VNode } from "preact";
import { Drawing } from "../../ui/drawing.tsx";
import { Bust } from "./bust.tsx";
import { HAIR } from "./hair.tsx";
import { LOOKS } from "./looks.tsx";
import { AQUA, GOLD, ORANGE, PURPLE, WHITE } from "./palette.ts";
import { Line, Outlined } from "./pen.tsx";

// The outline runs from Minnesota round by the Pacific to the Gulf, then back by either route.
const WEST = "M108 4 14 0l-1 5-7-3L0 32l2 19 10 23 11 9 25 11 16 1 10 13 8-3 11 17 7 2 1-13 12-7";
const EAST =
  "l17 2 1-6 19-1 7 5 5 14 7 5 2-9-8-22 17-23-3-15 5-14 11-7-2-8 9-9-7-12-5 1-3 11-13 4-3 8-15 10-3-13-7-4-5 6v13l-4-1 1-19-15 0 5-6z";
const DIVIDE = "l-7-24 8-18-12-18 10-18z";

/** How far each pennant hangs along its string, from 0 to 1. */
const PENNANTS = [0.1, 0.26, 0.42, 0.58, 0.74, 0.9];

function Bunting({ x }: { readonly x: number }): VNode {
  return (
    <g transform={`translate(${x})`}>
      <Line d="M0 2q80 36 160 0" />
      {PENNANTS.map((along, index) => (
        <path
          key={along}
          d="M-10 0h20L0 21z"
          fill={[ORANGE, WHITE, PURPLE][index % 3]}
          transform={`translate(${160 * along} ${2 + 72 * along * (1 - along)})rotate(${24 - 48 * along})`}
        />
      ))}
    </g>
  );
}

/** The game's poster: two heads of hair, and the country between them. */
export function Cover(): VNode {
  return (
    <Drawing viewBox="0 0 480 270">
      <path d="M0 0h480v270H0z" fill={AQUA} />
      <path
        d="M240 270 0 230v-80zL0 60V0h30zL130 0h75zL275 0h75zL450 0h30v60zl240-120v80z"
        fill={WHITE}
        opacity={0.45}
      />
      <Outlined>
        {[0, 160, 320].map((x) => (
          <Bunting key={x} x={x} />
        ))}
        <g transform="translate(155 138)scale(.82)" stroke-width={3.4}>
          <path d={WEST + EAST} fill={PURPLE} />
          <path d={WEST + DIVIDE} fill={ORANGE} />
        </g>
        <path
          d="m240 70 7 15 16 2-12 11 3 16-14-8-14 8 3-16-12-11 16-2z"
          fill={GOLD}
          stroke-width={3.4}
        />
        <g transform="translate(-26 64)scale(2.1)rotate(2 50 100)">
          <Bust look={LOOKS.dance} hair={HAIR.beehive} seat="first" mood="cheering" />
        </g>
        <g transform="translate(292 64)scale(2.1)rotate(-2 50 100)">
          <Bust look={LOOKS.pool} hair={HAIR.wave} seat="second" mood="happy" />
        </g>
      </Outlined>
    </Drawing>
  );
}
