import type { AdventureOptions } from "@parlor/games/adventure";
import { type Plan, planOf, withoutAliases } from "@parlor/games/adventure/frontend";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Chart } from "../map/chart.ts";
import { RoomMap } from "../map/room-map.tsx";

const chartFrom = ({ rooms, corridors, journeys, isTaken }: Plan): Chart => ({
  rooms: new Map([...rooms].map(([id, room]) => [id, { ...room, isDark: false, untried: [] }])),
  links: withoutAliases(corridors),
  leaps: [],
  journeys,
  isTaken,
});

export function WorldMap({ world, here }: { world: AdventureOptions; here: number }): VNode {
  const chart = useMemo(() => chartFrom(planOf(world)), [world]);
  return (
    <>
      <RoomMap chart={chart} here={here} isWhole />
      <p class="bench-key">Bar: door or condition. Dots: journey by rule.</p>
    </>
  );
}
