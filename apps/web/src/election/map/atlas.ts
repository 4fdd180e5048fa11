import { ALL_STATES, type StateCode } from "@parlor/core/election";
import { geoPath } from "d3-geo";
import { feature } from "topojson-client";
import atlasUrl from "us-atlas/states-albers-10m.json?url";
import * as v from "valibot";
import { useLoaded } from "../../shell/use-loaded.ts";

/** Path data for each state's outline. It is `missing` if the file could not be had. */
export type Atlas = ReadonlyMap<StateCode, string> | "loading" | "missing";

const Pair = v.tuple([v.number(), v.number()]);
const Rings = v.array(v.array(v.number()));

const Shape = v.variant("type", [
  v.object({ type: v.literal("Polygon"), id: v.string(), arcs: Rings }),
  v.object({ type: v.literal("MultiPolygon"), id: v.string(), arcs: v.array(Rings) }),
]);

const Topology = v.object({
  type: v.literal("Topology"),
  transform: v.object({ scale: Pair, translate: Pair }),
  arcs: v.array(v.array(Pair)),
  objects: v.object({
    states: v.object({ type: v.literal("GeometryCollection"), geometries: v.array(Shape) }),
  }),
});

async function fetchOutlines(): Promise<Atlas> {
  const response = await fetch(atlasUrl);
  const topology = v.parse(Topology, await response.json());
  const { features } = feature(topology, topology.objects.states);
  const draw = geoPath().digits(1);
  return new Map(
    ALL_STATES.map(({ code, fips }) => {
      const shape = features.find(({ id }) => id === fips);
      return [code, (shape && draw(shape)) ?? ""];
    }),
  );
}

export function useAtlas(): Atlas {
  const loaded = useLoaded(fetchOutlines, atlasUrl);
  if (!loaded) return "loading";
  return loaded.ok ? loaded.value : "missing";
}
