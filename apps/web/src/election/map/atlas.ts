import type { StateCode } from "@parlor/core/election";
import { ALL_STATES } from "@parlor/games/election/frontend";
import { geoPath } from "d3-geo";
import { feature } from "topojson-client";
import atlasUrl from "us-atlas/states-albers-10m.json?url";
import { fetchStateAtlas } from "../../ui/state-atlas.ts";
import { useLoaded } from "../../ui/use-loaded.ts";

/** Path data for each state's outline. It is `missing` if the file could not be had. */
export type Atlas = ReadonlyMap<StateCode, string> | "loading" | "missing";

async function fetchOutlines(): Promise<Atlas> {
  const topology = await fetchStateAtlas(atlasUrl);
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
