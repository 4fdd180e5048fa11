import type { World } from "@parlor/core/adventure";
import type { Luck, WorldCommand } from "@parlor/core/adventure/internal";
import type { Meter } from "../search/budget.ts";
import { IMPOSSIBLE, lucksToTry, type Solution, UNKNOWN } from "../search/findings.ts";
import { Graph } from "../search/graph.ts";
import type { Machine } from "../search/machine.ts";
import { abstractMachine } from "./abstract-machine.ts";
import { analysisOf, type CommandFor } from "./analysis.ts";
import { bestFirstWin } from "./best-first.ts";
import { type DropPolicy, KEEP_ALL, laxerPolicies, losing, machineOf } from "./machines.ts";
import { plainestCommands } from "./plainest-commands.ts";

function exploredToAWin(machine: Machine, meter: Meter): Graph {
  const graph = new Graph(machine);
  return graph.explore(meter, () => graph.firstWin !== null);
}

/**
 * Looks for a win from these cells, with as little dropping and as little luck as will do. Breadth
 * first gives a shortest one; where that drowns, best first may still give some.
 */
export function solveWorld(
  world: World,
  cells: ArrayLike<number>,
  luck: Luck,
  meter: Meter,
  commandFor?: CommandFor,
): Solution<WorldCommand> {
  if (!world.endings.some(({ result }) => result === "won")) return IMPOSSIBLE;
  const analysis = analysisOf(world, commandFor);

  function found(commands: WorldCommand[], tried: Luck): Solution<WorldCommand> {
    const isSure = tried !== "random" || !analysis.hasChance;
    return {
      kind: "found",
      commands: isSure ? plainestCommands(analysis, cells, commands, tried) : commands,
    };
  }

  function attempt(policy: DropPolicy, share: number): Solution<WorldCommand> {
    for (const tried of analysis.hasChance ? lucksToTry(luck) : [luck]) {
      const machine = machineOf(analysis, cells, tried, policy);
      const { firstWin, states, isComplete } = exploredToAWin(machine, meter.portion(share));
      if (firstWin !== null) return found(states.movesTo(firstWin).map(machine.commandOf), tried);
      if (isComplete && policy.isWhole && tried === luck) return IMPOSSIBLE;
      const moves = isComplete ? null : bestFirstWin(analysis, machine, meter.portion(share / 2));
      if (moves) return found(moves.map(machine.commandOf), tried);
    }
    return UNKNOWN;
  }

  function disprove(): Solution<WorldCommand> {
    if (analysis.loose.length === 0) return UNKNOWN;
    const { firstWin, isComplete } = exploredToAWin(
      abstractMachine(analysis, cells, luck),
      meter.portion(0.6),
    );
    return isComplete && firstWin === null ? IMPOSSIBLE : UNKNOWN;
  }

  const searches = [
    () => attempt(KEEP_ALL, 0.5),
    disprove,
    ...[losing(analysis, null), ...laxerPolicies(analysis)].map(
      (policy) => () => attempt(policy, policy.isWhole ? 1 : 0.3),
    ),
  ];
  for (const search of searches) {
    if (!meter.allows()) break;
    const solution = search();
    if (solution.kind !== "unknown") return solution;
  }
  return UNKNOWN;
}
