import type { Graph } from "./graph.ts";
import { isFinal } from "./machine.ts";

/** A loss that is certain to come within this many turns is not silent, and so is no dead end. */
export const LONGEST_COUNTDOWN = 10;

/** The least of a graph: numbered states, each with a run of numbered edges. */
export type Edges = Pick<Graph, "size" | "edgeCount" | "firstEdge" | "target">;

/** 1 for each state from which a goal can be reached. */
export function reaching(graph: Edges, isGoal: (state: number) => boolean): Uint8Array {
  const { ends, sources } = reversed(graph);
  const marks = new Uint8Array(graph.size);
  const queue = new Int32Array(graph.size);
  let queued = 0;
  const mark = (state: number): void => {
    if (marks[state]) return;
    marks[state] = 1;
    queue[queued++] = state;
  };
  for (let state = 0; state < graph.size; state++) if (isGoal(state)) mark(state);
  for (let next = 0; next < queued; next++) {
    const state = queue[next] ?? 0;
    for (let edge = ends[state - 1] ?? 0; edge < (ends[state] ?? 0); edge++)
      mark(sources[edge] ?? 0);
  }
  return marks;
}

/** A counting sort of the edges by target. */
function reversed(graph: Edges): { ends: Int32Array; sources: Int32Array } {
  const ends = new Int32Array(graph.size + 1);
  for (let edge = 0; edge < graph.edgeCount; edge++) {
    const after = graph.target(edge) + 1;
    ends[after] = (ends[after] ?? 0) + 1;
  }
  for (let state = 1; state <= graph.size; state++) {
    ends[state] = (ends[state] ?? 0) + (ends[state - 1] ?? 0);
  }
  const sources = new Int32Array(graph.edgeCount);
  for (let state = 0, edge = 0; state < graph.size; state++) {
    for (const end = graph.firstEdge(state + 1); edge < end; edge++) {
      const target = graph.target(edge);
      const at = ends[target] ?? 0;
      sources[at] = state;
      ends[target] = at + 1;
    }
  }
  return { ends, sources };
}

/** Of these states, which must lead only to each other or to endings, those where play drags on. */
export function lingering(graph: Graph, states: readonly number[]): readonly number[] {
  let left = states.filter((state) => !isFinal(graph.status(state)));
  for (let turn = 0, before = 0; turn < LONGEST_COUNTDOWN && left.length !== before; turn++) {
    const isLeft = new Uint8Array(graph.size);
    for (const state of left) isLeft[state] = 1;
    before = left.length;
    left = left.filter((state) => {
      const end = graph.firstEdge(state + 1);
      let edge = graph.firstEdge(state);
      while (edge < end && !isLeft[graph.target(edge)]) edge++;
      return edge < end;
    });
  }
  return left;
}

/** The states where play goes on, though none of the graph's moves can lead to a win. Nearest first. */
export function stuckStates(graph: Graph): readonly number[] {
  const hopeful = reaching(graph, (state) => graph.status(state) === "won" || graph.isOpen(state));
  const hopeless: number[] = [];
  for (let state = 0; state < graph.size; state++) {
    if (!hopeful[state] && graph.status(state) === "playing") hopeless.push(state);
  }
  return lingering(graph, hopeless);
}
