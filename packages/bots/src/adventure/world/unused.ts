import {
  CARRIED,
  entry,
  has,
  type Luck,
  NONE,
  scopeOf,
  type Test,
} from "@parlor/core/adventure/internal";
import type { Meter } from "../search/budget.ts";
import type { Unused } from "../search/findings.ts";
import type { Graph } from "../search/graph.ts";
import { isFinal } from "../search/machine.ts";
import type { WorldAnalysis } from "./analysis.ts";
import { MoveRunner } from "./move-runner.ts";
import { RuleCoverage } from "./rule-coverage.ts";

/** What never comes into play in a complete graph; `null` if the meter runs out first. */
export function unusedIn(
  analysis: WorldAnalysis,
  graph: Graph,
  luck: Luck,
  meter: Meter,
): Unused | null {
  const { wholeWorld: world } = analysis;
  const obtained = thingsObtained(analysis, graph, luck, meter);
  if (!obtained) return null;
  const coverage = new RuleCoverage(analysis, luck, obtained);
  const cells = graph.states.cellsOf(0);
  // A rule that fires may allow another at a state already passed, so go round until none does.
  for (let left = -1; left !== coverage.leftToSee; ) {
    left = coverage.leftToSee;
    coverage.runIdleTimers();
    for (let state = 0; state < graph.size && coverage.leftToSee > 0; state++) {
      if (isFinal(graph.status(state))) continue;
      if (!meter.allows() || !coverage.tryRulesAt(graph.states.cellsOf(state, cells))) return null;
    }
  }

  const { unfired } = coverage;
  const awarded = new Set(
    world.rules
      .flatMap(({ effects }, rule) => (unfired.has(rule) ? [] : effects))
      .flatMap((effect) => (effect.kind === "award" ? [effect.award] : [])),
  );
  return {
    rooms: [...coverage.unreached],
    things: [...world.things.keys()].filter(
      (thing) => !obtained.has(thing) && !world.things[thing]?.isFixed,
    ),
    rules: [...unfired],
    awards: [...world.awards.keys()].filter((award) => !awarded.has(award)),
  };
}

function thingsObtained(
  analysis: WorldAnalysis,
  graph: Graph,
  luck: Luck,
  meter: Meter,
): Set<number> | null {
  const { world } = analysis;
  const obtained = new Set<number>();
  const isUnplaced = (thing: number): boolean =>
    analysis.loose.includes(thing) && cells[entry(world.things, thing).placeCell] === CARRIED;
  const assume = (test: Test): boolean | undefined =>
    "thing" in test && isUnplaced(test.thing) ? runner.branches.ask() : undefined;
  const runner: MoveRunner = new MoveRunner(world, luck, { suppose: assume });
  const cells = graph.states.cellsOf(0);
  for (let state = 0; state < graph.size; state++) {
    if (!meter.allows()) return null;
    const moment = { world, cells: graph.states.cellsOf(state, cells) };
    for (const thing of world.things.keys()) if (has(moment, thing)) obtained.add(thing);
    if (isFinal(graph.status(state))) continue;
    for (const first of scopeOf(moment)) {
      const { isFixed, placeCell } = entry(world.things, first);
      if (isFixed || obtained.has(first)) continue;
      // A thing that is snatched away again was still had.
      const note = (): void => {
        if (runner.cells[placeCell] !== cells[placeCell]) obtained.add(first);
      };
      if (!runner.play(cells, { verb: analysis.verb("take"), first, second: NONE }, note))
        return null;
    }
  }
  return obtained;
}
