import { geoPath } from "d3-geo";
import { mesh } from "topojson-client";
import atlasUrl from "us-atlas/states-10m.json?url";
import * as v from "valibot";
import { projection } from "./map-geometry.ts";

const Pair = v.tuple([v.number(), v.number()]);
const Rings = v.array(v.array(v.number()));

const State = v.variant("type", [
  v.object({ type: v.literal("Polygon"), arcs: Rings }),
  v.object({ type: v.literal("MultiPolygon"), arcs: v.array(Rings) }),
]);

const Atlas = v.object({
  type: v.literal("Topology"),
  transform: v.object({ scale: Pair, translate: Pair }),
  arcs: v.array(v.array(Pair)),
  objects: v.object({
    states: v.object({ type: v.literal("GeometryCollection"), geometries: v.array(State) }),
  }),
});

/** Path data for the lines between today's states. Rejects if the atlas is missing or damaged. */
export async function fetchBorders(): Promise<string> {
  const response = await fetch(atlasUrl);
  const atlas = v.parse(Atlas, await response.json());
  const borders = mesh(atlas, atlas.objects.states, (a, b) => a !== b);
  return geoPath(projection).digits(1)(borders) ?? "";
}
