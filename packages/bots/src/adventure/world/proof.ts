import { entry } from "@parlor/core/adventure/internal";
import type { Meter } from "../search/budget.ts";
import type { Graph } from "../search/graph.ts";
import { reaching } from "../search/prospects.ts";
import type { AdriftMachine, Terms } from "./adrift.ts";
import type { Survey } from "./survey.ts";
import { type Places, type Zone, zonesOf } from "./zones.ts";

// A careless player may have left each thing adrift in any place that they have been since they
// last held it. There is no dead end if, from every such plight, a careful player can win: one who
// fetches a thing only when all the places where it might be are in reach, and never drops it again.

interface Plight {
  readonly zone: number;
  /** For each loose thing, where it might be lying. None for one that is in hand or not adrift. */
  readonly strewn: readonly Places[];
}

/** Roughly what a plight costs, with its key and its edges. */
const BYTES_A_PLIGHT = 600;

class Plights {
  readonly all: Plight[] = [];
  readonly #numbers = new Map<string, number>();

  add(plight: Plight): number {
    const key = `${plight.zone} ${plight.strewn.map((places) => places.toString(32))}`;
    const number = this.#numbers.get(key) ?? this.all.push(plight) - 1;
    this.#numbers.set(key, number);
    return number;
  }
}

/** Whether a complete graph is proved free of dead ends. `false` is no proof that it has one. */
export function isAlwaysWinnable(
  survey: Survey,
  machine: AdriftMachine,
  graph: Graph,
  meter: Meter,
): boolean {
  const { zones, start } = zonesOf(survey, machine, graph);
  const { loose } = survey;
  const plights = new Plights();
  const canGoOn = (): boolean => meter.allows(plights.all.length * BYTES_A_PLIGHT);

  const arriving = (
    to: number,
    strewn: readonly Places[],
    { grips }: Pick<Terms, "grips">,
  ): Places[] =>
    strewn.map((places, at) =>
      entry(zones, to).adrift[at] && !grips.includes(entry(loose, at)) ? places : 0n,
    );

  const careless = (to: number, strewn: readonly Places[]): Plight => {
    const { adrift, droppable } = entry(zones, to);
    return { zone: to, strewn: strewn.map((places, at) => (adrift[at] ? places | droppable : 0n)) };
  };

  plights.add(
    careless(
      start,
      loose.map(() => 0n),
    ),
  );
  for (const { zone, strewn } of plights.all) {
    if (!canGoOn()) return false;
    for (const { to, terms } of entry(zones, zone).ways.values())
      plights.add(careless(to, arriving(to, strewn, terms)));
  }
  const possible = plights.all.length;

  const targets: number[] = [];
  const firstEdges = [0];
  for (const plight of plights.all) {
    if (!canGoOn()) return false;
    const zone = entry(zones, plight.zone);
    const strewn = afterFetching(zone, plight.strewn);
    for (const { to, terms } of zone.ways.values()) {
      const isSure =
        terms.isReal && terms.needs.every((thing) => strewn[loose.indexOf(thing)] === 0n);
      if (isSure) targets.push(plights.add({ zone: to, strewn: arriving(to, strewn, terms) }));
    }
    firstEdges.push(targets.length);
  }

  const zoneAt = (plight: number): Zone => entry(zones, entry(plights.all, plight).zone);
  const edges = {
    size: plights.all.length,
    edgeCount: targets.length,
    firstEdge: (plight: number) => entry(firstEdges, plight),
    target: (edge: number) => entry(targets, edge),
  };
  const canWin = reaching(edges, (plight) => zoneAt(plight).isWon);
  return canWin.subarray(0, possible).every((wins, plight) => wins || !zoneAt(plight).lingers);
}

const afterFetching = ({ fetchable }: Zone, strewn: readonly Places[]): Places[] =>
  strewn.map((places, at) => ((places & ~entry(fetchable, at)) === 0n ? 0n : places));
