import type { Meter } from "./budget.ts";
import { type DeadEnd, type Solution, UNKNOWN } from "./findings.ts";
import type { Graph } from "./graph.ts";
import type { Machine } from "./machine.ts";
import { stuckStates } from "./reachability.ts";

/** How many candidates are tried under the real rules before a machine is given up. */
const MOST_CANDIDATES = 24;

type Winnability = Solution<unknown>["kind"];

/**
 * In a line of play whose last position cannot be won, the first that is proved so too. A lost
 * game stays lost, so the line can be searched by halves. It starts near the end, where most are.
 */
export function firstLost(
  length: number,
  judge: (position: number) => Winnability,
): { readonly position: number; readonly isExact: boolean } {
  let [open, lost] = [-1, length - 1];
  let isExact = true;
  for (let stride = 1; lost - open > 1; stride *= 2) {
    const position = Math.max(lost - stride, Math.floor((open + lost) / 2));
    const verdict = judge(position);
    if (verdict === "impossible") lost = position;
    else [open, isExact] = [position, verdict === "found"];
  }
  return { position: lost, isExact };
}

export interface DeadEndSearch<Command> {
  readonly machine: Machine;
  readonly graph: Graph;
  /** Whether the machine has every move that the game has. */
  readonly isWhole: boolean;
  commandOf(move: number): Command;
  /** Under the real rules, whatever moves the machine leaves out. */
  solve(cells: Int32Array, meter: Meter): Solution<Command>;
}

/** The route to a state that is proved lost, cut short at the move that lost it. */
function deadEndAt<Command>(
  { machine, graph, isWhole, commandOf, solve }: DeadEndSearch<Command>,
  state: number,
  meter: Meter,
): DeadEnd<Command> {
  const { states } = graph;
  const path = states.pathTo(state);
  const { position, isExact } = firstLost(path.length, (at) =>
    // The state is the nearest lost one in a graph that has them all.
    graph.isComplete && isWhole
      ? "found"
      : solve(states.cellsOf(path[at] ?? 0), meter.portion(0.5)).kind,
  );
  const sealed = path[position] ?? state;
  const cells = states.cellsOf(sealed);
  return {
    kind: "found",
    route: {
      commands: states.movesTo(sealed).map(commandOf),
      arrivesAt: (real) => machine.ranges.every(({ cell }) => real[cell] === cells[cell]),
    },
    isSealedByLast: isExact && position > 0,
  };
}

/** Looks in an explored graph for a dead end, and believes only what the real rules bear out. */
export function findDeadEnd<Command>(hunt: DeadEndSearch<Command>, meter: Meter): DeadEnd<Command> {
  const { graph, isWhole, solve } = hunt;
  const stuck = stuckStates(graph);
  const [nearest] = stuck;
  if (nearest === undefined) return isWhole && graph.isComplete ? { kind: "none" } : UNKNOWN;
  if (isWhole) return deadEndAt(hunt, nearest, meter);

  const isStuck = new Set(stuck);
  const candidates = stuck.filter((state) => !isStuck.has(graph.states.parentOf(state)));
  const lost = candidates
    .slice(0, MOST_CANDIDATES)
    .find((state) => solve(graph.states.cellsOf(state), meter.portion(0.25)).kind === "impossible");
  return lost === undefined ? UNKNOWN : deadEndAt(hunt, lost, meter);
}
