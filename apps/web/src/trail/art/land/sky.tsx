import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { type Coloured, Place, SCENE, type Silhouette, silhouette } from "../place.tsx";

interface SkyProps {
  /** From overhead down to the horizon. */
  readonly colours: readonly string[];
  readonly width?: number;
  readonly horizon: number;
}

export function Sky({ colours, width = SCENE.width, horizon }: SkyProps): VNode {
  const id = useId();
  return (
    <>
      <linearGradient id={id} gradientUnits="userSpaceOnUse" x2={0} y2={horizon}>
        {colours.map((colour, index) => (
          <stop key={index} offset={index / (colours.length - 1)} stop-color={colour} />
        ))}
      </linearGradient>
      <rect width={width} height={horizon * 2} fill={`url(#${id})`} />
    </>
  );
}

/** Rings of light, placed by their centre. */
export function Glow({ colour, ...at }: Coloured): VNode {
  return (
    <Place {...at}>
      <circle r={44} fill={colour} opacity={0.12} />
      <circle r={32} fill={colour} opacity={0.16} />
      <circle r={22} fill={colour} opacity={0.22} />
    </Place>
  );
}

export function Sun({ colour, ...at }: Coloured): VNode {
  return (
    <Place {...at}>
      <Glow colour={colour} />
      <circle r={14} fill={colour} />
    </Place>
  );
}

export const Cloud: Silhouette = silhouette(
  "M-50 0q2-7 14-7a11 11 0 0 1 16-8 16 16 0 0 1 30-3 11 11 0 0 1 17 9q18-1 23 9z",
);
