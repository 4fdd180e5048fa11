import type { VNode } from "preact";
import { useLoaded } from "../../../ui/use-loaded.ts";
import { hue, mix } from "../palette.ts";
import { Line, Place, type Placement } from "../place.tsx";
import { GREAT_SALT_LAKE, PACIFIC_COAST, RANGES, RIVERS } from "./map-features.ts";
import { flowingPath, MAP_HEIGHT, MAP_WIDTH, project, spacedAlong } from "./map-geometry.ts";

export const PAPER: string = mix(hue.cream, hue.sand, 0.4);
const SEA = mix(hue.sky, PAPER, 0.4);

const COAST = flowingPath(PACIFIC_COAST.map(project));
const LAKE = flowingPath(GREAT_SALT_LAKE.map(project));
const WATERWAYS = Object.values(RIVERS)
  .map((river) => flowingPath(river.map(project)))
  .join("");
const SUMMITS = Object.values(RANGES).flatMap((range) => spacedAlong(range.map(project), 14));

/** The atlas outweighs the rest of the map, so it is loaded after the first paint. */
function StateBorders(): VNode {
  const loaded = useLoaded(async () => (await import("./map-borders.ts")).fetchBorders(), null);
  // The borders are only a backdrop: the map is complete without them.
  const borders = loaded?.ok ? loaded.value : "";
  return <Line d={borders} colour={hue.tan} opacity={0.55} />;
}

function Summit(at: Placement): VNode {
  return (
    <Place {...at}>
      <path d="M-12 5 0-10 12 5z" fill={PAPER} />
      <Line
        d="M-12 5 0-10 12 5M0-9l-1 11M3-5 2 4M6-2 5 5M9 2v3"
        colour={mix(hue.wood, hue.tan, 0.4)}
        width={1.1}
      />
    </Place>
  );
}

function Compass(at: Placement): VNode {
  return (
    <Place {...at}>
      <circle r={21} fill="none" stroke={hue.wood} />
      <circle r={24} fill="none" stroke={hue.wood} stroke-width={0.6} />
      <path d="M-14-14 0-5l14-9L5 0l9 14L0 5l-14 9 9-14z" fill={hue.tan} />
      {[0, 90, 180, 270].map((angle) => (
        <Place key={angle} tilt={angle}>
          <path d="M0-34 5-5 0 0-5-5z" fill={hue.cream} stroke={hue.bark} stroke-width={0.7} />
          <path d="M0-34 5-5 0 0z" fill={angle === 0 ? hue.rust : hue.bark} />
        </Place>
      ))}
    </Place>
  );
}

function Border({ inset, width }: { readonly inset: number; readonly width: number }): VNode {
  const size = { width: MAP_WIDTH - 2 * inset, height: MAP_HEIGHT - 2 * inset };
  return <rect x={inset} y={inset} {...size} stroke={hue.bark} stroke-width={width} />;
}

/** The printed sheet: everything that does not depend on the journey. */
export function MapSheet(): VNode {
  return (
    <>
      <rect width={MAP_WIDTH} height={MAP_HEIGHT} fill={PAPER} />
      <StateBorders />
      <path d={`${COAST}H-20V-99z`} fill={SEA} stroke={hue.water} stroke-width={1.4} />
      {[-6, -13, -22].map((x) => (
        <Place key={x} x={x}>
          <Line d={COAST} colour={hue.water} width={0.7} opacity={0.5} />
        </Place>
      ))}
      <path d={LAKE} fill={SEA} stroke={hue.water} />
      <Line d={WATERWAYS} colour={hue.water} width={1.7} opacity={0.7} />
      {SUMMITS.map(([x, y], index) => (
        <Summit key={index} x={x + (index % 2 ? 7 : -7)} y={y} scale={index % 3 ? 0.9 : 1.15} />
      ))}
      <Compass x={892} y={66} />
      <g fill="none">
        <rect width={MAP_WIDTH} height={MAP_HEIGHT} stroke={PAPER} stroke-width={20} />
        <Border inset={5} width={2.4} />
        <Border inset={10} width={0.8} />
      </g>
    </>
  );
}
