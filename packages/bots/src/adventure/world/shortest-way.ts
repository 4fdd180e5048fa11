import type { World } from "@parlor/core/adventure";
import type { Luck, WorldCommand } from "@parlor/core/adventure/internal";
import type { Meter } from "../search/budget.ts";
import { Graph } from "../search/graph.ts";
import type { PlayStatus } from "../search/machine.ts";
import { analysisOf, type CommandFor } from "./analysis.ts";
import { KEEP_ALL, machineOf } from "./machines.ts";
import { plainestCommands } from "./plainest-commands.ts";

/** The cells on either side of one move. */
export interface Change {
  readonly before: readonly number[];
  readonly after: readonly number[];
}

/** The fewest commands that bring a change about, as far as it bears on winning and timers aside. */
export function shortestWay(
  world: World,
  from: readonly number[],
  { before, after }: Change,
  luck: Luck,
  meter: Meter,
  commandFor: CommandFor,
): WorldCommand[] | null {
  const analysis = analysisOf(world, commandFor);
  const machine = machineOf(analysis, from, luck, KEEP_ALL);
  const timers = new Set(world.timers.map(({ cell }) => cell));
  const changed = machine.ranges
    .map(({ cell }) => cell)
    .filter((cell) => before[cell] !== after[cell] && !timers.has(cell));
  const status = (cells: Int32Array): PlayStatus =>
    changed.every((cell) => cells[cell] === after[cell]) ? "won" : machine.status(cells);
  const graph = new Graph({ ...machine, status });
  const { firstWin, states } = graph.explore(meter, () => graph.firstWin !== null);
  if (firstWin === null) return null;
  const commands = states.movesTo(firstWin).map(machine.commandOf);
  return analysis.hasChance ? commands : plainestCommands(analysis, from, commands, luck);
}
