import { geoPath } from "d3-geo";
import { mesh } from "topojson-client";
import atlasUrl from "us-atlas/states-10m.json?url";
import { fetchStateAtlas } from "../../../ui/state-atlas.ts";
import { projection } from "./map-geometry.ts";

/** Path data for the lines between today's states. Rejects if the atlas is missing or damaged. */
export async function fetchBorders(): Promise<string> {
  const atlas = await fetchStateAtlas(atlasUrl);
  const borders = mesh(atlas, atlas.objects.states, (a, b) => a !== b);
  return geoPath(projection).digits(1)(borders) ?? "";
}
