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
import { Prober } from "./prober.ts";
import { Stepper } from "./stepper.ts";
import type { Survey } from "./survey.ts";

/** What never comes into play in a complete graph; `null` if the meter runs out first. */
export function unusedIn(survey: Survey, graph: Graph, luck: Luck, meter: Meter): Unused | null {
  const { wholeWorld: world } = survey;
  const obtained = thingsObtained(survey, graph, luck, meter);
  if (!obtained) return null;
  const prober = new Prober(survey, luck, obtained);
  const cells = graph.states.cellsOf(0);
  // A rule that fires may allow another at a state already passed, so go round until none does.
  for (let left = -1; left !== prober.leftToSee; ) {
    left = prober.leftToSee;
    prober.runIdleTimers();
    for (let state = 0; state < graph.size && prober.leftToSee > 0; state++) {
      if (isFinal(graph.standing(state))) continue;
      if (!meter.allows() || !prober.probe(graph.states.cellsOf(state, cells))) return null;
    }
  }

  const { unfired } = prober;
  const awarded = new Set(
    world.rules
      .flatMap(({ effects }, rule) => (unfired.has(rule) ? [] : effects))
      .flatMap((effect) => (effect.kind === "award" ? [effect.award] : [])),
  );
  return {
    rooms: [...prober.unreached],
    things: [...world.things.keys()].filter(
      (thing) => !obtained.has(thing) && !world.things[thing]?.isFixed,
    ),
    rules: [...unfired],
    awards: [...world.awards.keys()].filter((award) => !awarded.has(award)),
  };
}

function thingsObtained(
  survey: Survey,
  graph: Graph,
  luck: Luck,
  meter: Meter,
): Set<number> | null {
  const { world } = survey;
  const obtained = new Set<number>();
  const isAdrift = (thing: number): boolean =>
    survey.loose.includes(thing) && cells[entry(world.things, thing).placeCell] === CARRIED;
  const suppose = (test: Test): boolean | undefined =>
    "thing" in test && isAdrift(test.thing) ? stepper.forks.ask() : undefined;
  const stepper: Stepper = new Stepper(world, luck, { suppose });
  const cells = graph.states.cellsOf(0);
  for (let state = 0; state < graph.size; state++) {
    if (!meter.allows()) return null;
    const moment = { world, cells: graph.states.cellsOf(state, cells) };
    for (const thing of world.things.keys()) if (has(moment, thing)) obtained.add(thing);
    if (isFinal(graph.standing(state))) continue;
    for (const first of scopeOf(moment)) {
      const { isFixed, placeCell } = entry(world.things, first);
      if (isFixed || obtained.has(first)) continue;
      // A thing that is snatched away again was still had.
      const note = (): void => {
        if (stepper.cells[placeCell] !== cells[placeCell]) obtained.add(first);
      };
      if (!stepper.play(cells, { verb: survey.verb("take"), first, second: NONE }, note))
        return null;
    }
  }
  return obtained;
}
