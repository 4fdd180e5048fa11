import { SCOTT_CELL } from "@parlor/core/adventure/internal";
import { RelaxedPlanner } from "../../search/relaxed-plan.ts";
import { factOf } from "./facts.ts";
import type { Rulebook } from "./rulebook.ts";
import { ANYWHERE, Sites } from "./sites.ts";
import { Sketch } from "./sketch.ts";

/** The sizes of two rough plans. */
export interface Estimate {
  /** To win. */
  readonly deeds: number;
  /** How many things that plan picks up. */
  readonly fetches: number;
  /** To win, and to find every room and thing as well, since a timer or a trap may hide a need. */
  readonly toSeeAll: number;
}

/** `null` if it sees no way to win from a summary. `achieved` are the facts that need not be found. */
export type Estimator = (summary: Int32Array, achieved: ReadonlySet<number>) => Estimate | null;

/** Or else shutting a room for good would look like progress. */
const DEEDS_FOR_LOST_FIND = 4;

export function estimatorOf(book: Rulebook): Estimator {
  const sites = new Sites(book);
  const { graph, win, finds } = new Sketch(book, sites);
  const planner = new RelaxedPlanner(graph.nodes, [win, ...finds.map(({ node }) => node)]);
  const things = finds.filter(({ cell }) => cell !== SCOTT_CELL.room);
  const roaming = [...book.portables.keys(), ...book.scenery]
    .filter((cell) => cell >= SCOTT_CELL.items && sites.placesOf(cell).has(ANYWHERE))
    .map((cell) => ({ cell, places: sites.placesOf(cell) }));
  const cells = new Int32Array(SCOTT_CELL.items + book.tables.items.length);
  return (summary, achieved) => {
    cells.set(summary);
    for (const { cell, places } of roaming)
      if (!places.has(cells[cell] ?? 0)) cells[cell] = ANYWHERE;
    planner.run(cells);
    if (!planner.isReached(win)) return null;
    const deeds = planner.stepsTo([win]);
    const fetches = things.filter(({ node }) => planner.bringsAbout(node)).length;
    const unfound = finds.filter(({ cell, value }) => !achieved.has(factOf(cell, value)));
    const open = unfound.map(({ node }) => node).filter((node) => planner.isReached(node));
    const lost = unfound.length - open.length;
    const toSeeAll = planner.stepsTo([win, ...open]) + DEEDS_FOR_LOST_FIND * lost;
    return { deeds, fetches, toSeeAll };
  };
}
