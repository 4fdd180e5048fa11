import type { VNode } from "preact";
import { hue } from "../palette.ts";
import { Line } from "../place.tsx";
import { scatter, strokesAt } from "./scatter.ts";

interface Extent {
  readonly width: number;
  readonly height: number;
}

type Falling = "rain" | "snow" | "hail";

/** What falls repeats at this interval, and `art-fall` in the stylesheet moves it by as much. */
const BAND = 150;

/** `trail` and `head` are the widths of the streak and of the flake or stone that leads it. */
const FALLS = {
  rain: { spacing: 3.5, slant: -14, streak: "v13", trail: 1.1, head: 0 },
  snow: { spacing: 5, slant: -12, streak: "", trail: 0, head: 2.8 },
  hail: { spacing: 10, slant: -10, streak: "v-7", trail: 4, head: 4.6 },
};

export function Downfall({ kind, width, height }: Extent & { readonly kind: Falling }): VNode {
  const { spacing, slant, streak, trail, head } = FALLS[kind];
  // The slant carries the lower rows left, so they start wider than the frame.
  const span = width + height / 2;
  const spots = scatter(Math.round(span / spacing), { width: span, top: 0, bottom: BAND });
  const bands = Array.from({ length: Math.ceil(height / BAND) + 1 }, (_, row) => (row - 1) * BAND);
  return (
    <g transform={`skewX(${slant})`}>
      <g class={`art-fall art-fall-${kind}`}>
        {bands.map((y) => (
          <g key={y} transform={`translate(0 ${y})`}>
            {trail > 0 && (
              <Line d={strokesAt(spots, streak)} colour={hue.snow} width={trail} opacity={0.4} />
            )}
            {head > 0 && <Line d={strokesAt(spots, "h0")} colour={hue.snow} width={head} />}
          </g>
        ))}
      </g>
    </g>
  );
}

export function Fog({ width, height }: Extent): VNode {
  const banks = scatter(Math.round(width / 60) + 4, { width, top: height * 0.2, bottom: height });
  return (
    <>
      <rect width={width} height={height} fill={hue.mist} opacity={0.35} />
      <g class="art-fog">
        {banks.map(({ x, y, chance }) => (
          <Line
            key={x}
            d={`M${x - height / 3} ${y}h${height * (0.4 + chance / 2)}`}
            colour={hue.snow}
            width={height / 11}
            opacity={0.3}
          />
        ))}
      </g>
    </>
  );
}
