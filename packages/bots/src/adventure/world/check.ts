import type { World } from "@parlor/core/adventure";
import type { Luck, WorldCommand } from "@parlor/core/adventure/internal";
import type { Meter } from "../search/budget.ts";
import { huntDeadEnd } from "../search/dead-ends.ts";
import { type DeadEnd, type Findings, STUCK_FROM_THE_START, UNKNOWN } from "../search/findings.ts";
import { Graph } from "../search/graph.ts";
import { adriftMachine } from "./adrift.ts";
import { type Habit, HOARDING, laxerHabits, losing, machineOf } from "./machines.ts";
import { isAlwaysWinnable } from "./proof.ts";
import { solveWorld } from "./solve.ts";
import { surveyOf } from "./survey.ts";
import { unusedIn } from "./usage.ts";

/** Looks for a win, then a dead end, then what is never used, for as long as `meter` allows. */
export function checkWorld(world: World, luck: Luck, meter: Meter): Findings<WorldCommand> {
  const survey = surveyOf(world);
  const win = solveWorld(world, world.cells, luck, meter.portion(0.7));

  function hunt(habits: readonly Habit[]): DeadEnd<WorldCommand> {
    const solve = (cells: Int32Array, allowed: Meter) => solveWorld(world, cells, luck, allowed);
    for (const habit of habits) {
      if (!meter.allows()) break;
      const machine = machineOf(survey, world.cells, luck, habit);
      const graph = new Graph(machine).explore(meter.portion(habit.isWhole ? 0.8 : 0.3));
      const deadEnd = huntDeadEnd({ ...machine, machine, graph, solve }, meter);
      if (deadEnd.kind !== "unknown") return deadEnd;
    }
    return UNKNOWN;
  }

  // Most faults need no dropping, and are found soonest and told most plainly without it.
  meter.begin("deadEnd");
  const plainly = win.kind === "impossible" ? STUCK_FROM_THE_START : hunt([HOARDING]);

  const machine = adriftMachine(survey, world.cells, luck);
  const graph = new Graph(machine).explore(meter.portion(0.5));
  const isProved =
    plainly.kind === "unknown" &&
    graph.isComplete &&
    isAlwaysWinnable(survey, machine, graph, meter.portion(0.5));
  meter.begin("unused");
  const unused = graph.isComplete ? unusedIn(survey, graph, luck, meter.portion(0.7)) : null;

  if (plainly.kind !== "unknown") return { win, deadEnd: plainly, unused };
  meter.begin("deadEnd");
  return {
    win,
    deadEnd: isProved ? { kind: "none" } : hunt([losing(survey, null), ...laxerHabits(survey)]),
    unused,
  };
}
