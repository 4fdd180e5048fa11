import {
  CARRIED,
  entry,
  inside,
  isDark,
  isOpen,
  NONE,
  ROOM_CELL,
  scopeOf,
} from "@parlor/core/adventure/internal";
import { componentsOf } from "../search/components.ts";
import type { Graph } from "../search/graph.ts";
import { lingering } from "../search/reachability.ts";
import type { AbstractMachine, Preconditions } from "./abstract-machine.ts";
import type { WorldAnalysis } from "./analysis.ts";

/** A set of rooms, containers and supporters, with a bit for each. */
export type Places = bigint;

/** States that the player can move among freely, whatever has become of the unplaced things. */
export interface Zone {
  isWon: boolean;
  /** Whether play can go on in it for long. An ending, or a countdown to one, cannot. */
  lingers: boolean;
  /** For each loose thing, whether it is unplaced. */
  readonly unplaced: readonly boolean[];
  /** Where things can be put down. */
  droppable: Places;
  /** For each loose thing, where it can be picked up from without leaving the zone. */
  readonly fetchable: Places[];
  /** The moves to other zones, each once. */
  readonly ways: Map<string, { readonly to: number; readonly preconditions: Preconditions }>;
}

const only = (place: number): Places => 1n << BigInt(place);

const isFree = ({ isReal, needs, heldAfter }: Preconditions): boolean =>
  isReal && needs.length === 0 && heldAfter.length === 0;

/** The zones of a complete graph, and the one that it starts in. */
export function zonesOf(
  analysis: WorldAnalysis,
  machine: AbstractMachine,
  graph: Graph,
): { zones: Zone[]; start: number } {
  const { world, roles, loose } = analysis;
  const zoneOf = componentsOf(graph, (edge) => isFree(machine.preconditionsOf(graph.move(edge))));
  const lingerers = new Set(lingering(graph, [...zoneOf.keys()]));
  const zones: Zone[] = [];
  const stowed = new Map<number, Places>();
  const cells = graph.states.cellsOf(0);

  for (const [state, number] of zoneOf.entries()) {
    graph.states.cellsOf(state, cells);
    const zone =
      zones[number] ??
      emptyZone(loose.map((thing) => cells[entry(world.things, thing).placeCell] === CARRIED));
    zones[number] = zone;
    zone.isWon = graph.status(state) === "won";
    zone.lingers ||= lingerers.has(state);

    let canPause = false;
    const fetches = new Map<number, boolean>();
    for (let edge = graph.firstEdge(state); edge < graph.firstEdge(state + 1); edge++) {
      const preconditions = machine.preconditionsOf(graph.move(edge));
      const to = zoneOf[graph.target(edge)] ?? number;
      if (to !== number)
        zone.ways.set(`${to} ${graph.move(edge)}`, { to, preconditions: preconditions });
      if (preconditions.stowsIn !== NONE)
        stowed.set(to, (stowed.get(to) ?? 0n) | only(preconditions.stowsIn));
      canPause ||= preconditions.isWait && to === number;
      if (preconditions.fetches === NONE) continue;
      const hasWorked = to === number && preconditions.heldAfter.includes(preconditions.fetches);
      fetches.set(preconditions.fetches, hasWorked && fetches.get(preconditions.fetches) !== false);
    }

    const places = placesInReach(analysis, cells);
    zone.droppable |= places;
    loose.forEach((thing, at) => {
      const canFetch = entry(roles, thing).isGuarded ? fetches.get(thing) : canPause;
      if (canFetch) zone.fetchable[at] = entry(zone.fetchable, at) | places;
    });
  }
  for (const [number, places] of stowed) entry(zones, number).droppable |= places;
  return { zones, start: zoneOf[0] ?? 0 };
}

const emptyZone = (unplaced: readonly boolean[]): Zone => ({
  isWon: false,
  lingers: false,
  unplaced,
  droppable: 0n,
  fetchable: unplaced.map(() => 0n),
  ways: new Map(),
});

function placesInReach({ world }: WorldAnalysis, cells: Int32Array): Places {
  const moment = { world, cells };
  const holders = scopeOf(moment).filter(
    (thing) => entry(world.things, thing).holds && isOpen(moment, thing),
  );
  const places = [
    ...(isDark(moment) ? [] : [cells[ROOM_CELL] ?? 0]),
    ...holders.map((thing) => inside(world, thing)),
  ];
  return places.reduce((set, place) => set | only(place), 0n);
}
