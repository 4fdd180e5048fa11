import { entry } from "@parlor/core/adventure/internal";
import type { Meter } from "../search/budget.ts";
import type { Graph } from "../search/graph.ts";
import { reaching } from "../search/reachability.ts";
import type { AbstractMachine, Preconditions } from "./abstract-machine.ts";
import type { WorldAnalysis } from "./analysis.ts";
import { type Places, type Zone, zonesOf } from "./zones.ts";

// A careless player may have left each unplaced thing in any place that they have been since they
// last held it. There is no dead end if, from every such belief state, a careful player can win:
// one who fetches a thing only when all the places where it might be are in reach, and never drops
// it again.

interface BeliefState {
  readonly zone: number;
  /**
   * For each loose thing, where it might be lying. None for one that is in hand or not unplaced.
   */
  readonly possiblePlaces: readonly Places[];
}

/** Roughly what a belief state costs, with its key and its edges. */
const BYTES_A_BELIEF = 600;

class BeliefStates {
  readonly all: BeliefState[] = [];
  readonly #numbers = new Map<string, number>();

  add(belief: BeliefState): number {
    const key = `${belief.zone} ${belief.possiblePlaces.map((places) => places.toString(32))}`;
    const number = this.#numbers.get(key) ?? this.all.push(belief) - 1;
    this.#numbers.set(key, number);
    return number;
  }
}

/** Whether a complete graph is proved free of dead ends. `false` is no proof that it has one. */
export function isAlwaysWinnable(
  analysis: WorldAnalysis,
  machine: AbstractMachine,
  graph: Graph,
  meter: Meter,
): boolean {
  const { zones, start } = zonesOf(analysis, machine, graph);
  const { loose } = analysis;
  const beliefs = new BeliefStates();
  const canGoOn = (): boolean => meter.allows(beliefs.all.length * BYTES_A_BELIEF);

  const arriving = (
    to: number,
    possiblePlaces: readonly Places[],
    { heldAfter }: Pick<Preconditions, "heldAfter">,
  ): Places[] =>
    possiblePlaces.map((places, at) =>
      entry(zones, to).unplaced[at] && !heldAfter.includes(entry(loose, at)) ? places : 0n,
    );

  const careless = (to: number, possiblePlaces: readonly Places[]): BeliefState => {
    const { unplaced, droppable } = entry(zones, to);
    return {
      zone: to,
      possiblePlaces: possiblePlaces.map((places, at) => (unplaced[at] ? places | droppable : 0n)),
    };
  };

  beliefs.add(
    careless(
      start,
      loose.map(() => 0n),
    ),
  );
  for (const { zone, possiblePlaces } of beliefs.all) {
    if (!canGoOn()) return false;
    for (const { to, preconditions } of entry(zones, zone).ways.values())
      beliefs.add(careless(to, arriving(to, possiblePlaces, preconditions)));
  }
  const possible = beliefs.all.length;

  const targets: number[] = [];
  const firstEdges = [0];
  for (const belief of beliefs.all) {
    if (!canGoOn()) return false;
    const zone = entry(zones, belief.zone);
    const possiblePlaces = afterFetching(zone, belief.possiblePlaces);
    for (const { to, preconditions } of zone.ways.values()) {
      const isSure =
        preconditions.isReal &&
        preconditions.needs.every((thing) => possiblePlaces[loose.indexOf(thing)] === 0n);
      if (isSure)
        targets.push(
          beliefs.add({ zone: to, possiblePlaces: arriving(to, possiblePlaces, preconditions) }),
        );
    }
    firstEdges.push(targets.length);
  }

  const zoneAt = (belief: number): Zone => entry(zones, entry(beliefs.all, belief).zone);
  const edges = {
    size: beliefs.all.length,
    edgeCount: targets.length,
    firstEdge: (belief: number) => entry(firstEdges, belief),
    target: (edge: number) => entry(targets, edge),
  };
  const canWin = reaching(edges, (belief) => zoneAt(belief).isWon);
  return canWin.subarray(0, possible).every((wins, belief) => wins || !zoneAt(belief).lingers);
}

const afterFetching = ({ fetchable }: Zone, possiblePlaces: readonly Places[]): Places[] =>
  possiblePlaces.map((places, at) => ((places & ~entry(fetchable, at)) === 0n ? 0n : places));
