import type { Edges } from "./reachability.ts";

/**
 * Numbers the groups of states that can all reach each other by the edges that are followed.
 * It is Tarjan's algorithm, with a stack of its own so that no graph is too deep for it.
 */
export function componentsOf(graph: Edges, isFollowed: (edge: number) => boolean): Int32Array {
  const component = new Int32Array(graph.size).fill(-1);
  const order = new Int32Array(graph.size);
  const lowest = new Int32Array(graph.size);
  const unassigned: number[] = [];
  const walk: { readonly state: number; edge: number }[] = [];
  let [visited, components] = [0, 0];

  function enter(state: number): void {
    visited += 1;
    order[state] = visited;
    lowest[state] = visited;
    unassigned.push(state);
    walk.push({ state, edge: graph.firstEdge(state) });
  }

  function lower(state: number, to = 0): void {
    lowest[state] = Math.min(lowest[state] ?? 0, to);
  }

  function leave(state: number): void {
    walk.pop();
    const caller = walk.at(-1);
    if (caller) lower(caller.state, lowest[state]);
    if (lowest[state] !== order[state]) return;
    for (const member of unassigned.splice(unassigned.lastIndexOf(state)))
      component[member] = components;
    components += 1;
  }

  for (let root = 0; root < graph.size; root++) {
    if (!order[root]) enter(root);
    for (let step = walk.at(-1); step; step = walk.at(-1)) {
      const edge = step.edge++;
      if (edge >= graph.firstEdge(step.state + 1)) leave(step.state);
      else if (isFollowed(edge)) {
        const target = graph.target(edge);
        if (!order[target]) enter(target);
        else if (component[target] === -1) lower(step.state, order[target]);
      }
    }
  }
  return component;
}
