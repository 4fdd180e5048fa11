import type { World } from "@parlor/core/adventure";
import type { Luck, WorldCommand } from "@parlor/core/adventure/internal";
import type { Meter } from "../search/budget.ts";
import { findDeadEnd } from "../search/dead-ends.ts";
import { type DeadEnd, type Findings, STUCK_FROM_THE_START, UNKNOWN } from "../search/findings.ts";
import { Graph } from "../search/graph.ts";
import { abstractMachine } from "./abstract-machine.ts";
import { analysisOf, type CommandFor } from "./analysis.ts";
import { type DropPolicy, KEEP_ALL, laxerPolicies, losing, machineOf } from "./machines.ts";
import { solveWorld } from "./solve.ts";
import { unusedIn } from "./unused.ts";
import { isAlwaysWinnable } from "./winnability-proof.ts";

/** Looks for a win, then a dead end, then what is never used, for as long as `meter` allows. */
export function checkWorld(
  world: World,
  luck: Luck,
  meter: Meter,
  commandFor?: CommandFor,
): Findings<WorldCommand> {
  const analysis = analysisOf(world, commandFor);
  const win = solveWorld(world, world.cells, luck, meter.portion(0.7), commandFor);

  function hunt(policies: readonly DropPolicy[]): DeadEnd<WorldCommand> {
    const solve = (cells: Int32Array, allowed: Meter) =>
      solveWorld(world, cells, luck, allowed, commandFor);
    for (const policy of policies) {
      if (!meter.allows()) break;
      const machine = machineOf(analysis, world.cells, luck, policy);
      const graph = new Graph(machine).explore(meter.portion(policy.isWhole ? 0.8 : 0.3));
      const deadEnd = findDeadEnd({ ...machine, machine, graph, solve }, meter);
      if (deadEnd.kind !== "unknown") return deadEnd;
    }
    return UNKNOWN;
  }

  // Most faults need no dropping, and are found soonest and told most plainly without it.
  meter.begin("deadEnd");
  const plainly = win.kind === "impossible" ? STUCK_FROM_THE_START : hunt([KEEP_ALL]);

  const machine = abstractMachine(analysis, world.cells, luck);
  const graph = new Graph(machine).explore(meter.portion(0.5));
  const isProved =
    plainly.kind === "unknown" &&
    graph.isComplete &&
    isAlwaysWinnable(analysis, machine, graph, meter.portion(0.5));
  meter.begin("unused");
  const unused = graph.isComplete ? unusedIn(analysis, graph, luck, meter.portion(0.7)) : null;

  if (plainly.kind !== "unknown") return { win, deadEnd: plainly, unused };
  meter.begin("deadEnd");
  return {
    win,
    deadEnd: isProved
      ? { kind: "none" }
      : hunt([losing(analysis, null), ...laxerPolicies(analysis)]),
    unused,
  };
}
