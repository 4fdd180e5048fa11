import { ALWAYS, type AndOrNode, admits, type Fact } from "./relaxed-graph.ts";

const NO_NODE = -1;

/** For each node that these depend on, the nodes that it feeds. */
function outputsOf(nodes: readonly AndOrNode[], asked: readonly number[]): Map<number, number[]> {
  const outputs = new Map(asked.map((node): [number, number[]] => [node, []]));
  for (const node of outputs.keys()) {
    for (const input of nodes[node]?.inputs ?? []) {
      const fed = outputs.get(input) ?? [];
      fed.push(node);
      outputs.set(input, fed);
    }
  }
  return outputs;
}

/** Runs the part of a relaxed graph that bears on the nodes asked about, from any position. */
export class RelaxedPlanner {
  readonly #nodes: readonly AndOrNode[];
  readonly #facts: { readonly node: number; readonly fact: Fact }[] = [];
  readonly #firstOutput: Int32Array;
  readonly #outputs: Int32Array;
  readonly #needs: Int32Array;
  readonly #isStep: Uint8Array;
  /** How many more inputs each node needs. */
  readonly #lacks: Int32Array;
  /** The input that reached each node. */
  readonly #supporters: Int32Array;
  /** When each node was expanded, from 1. */
  readonly #times: Int32Array;
  readonly #queue: Int32Array;
  readonly #steps: Int32Array;
  /** For each node, the number of the last trace that used it. */
  readonly #traced: Int32Array;
  #traces = 0;

  constructor(nodes: readonly AndOrNode[], asked: readonly number[]) {
    const outputs = outputsOf(nodes, asked);
    const flat: number[] = [];
    this.#firstOutput = new Int32Array(nodes.length + 1);
    for (const [node, { fact }] of nodes.entries()) {
      for (const output of outputs.get(node) ?? []) flat.push(output);
      this.#firstOutput[node + 1] = flat.length;
      if (fact && outputs.has(node)) this.#facts.push({ node, fact });
    }
    this.#nodes = nodes;
    this.#outputs = Int32Array.from(flat);
    this.#needs = Int32Array.from(nodes, ({ needs }) => needs);
    this.#isStep = Uint8Array.from(nodes, ({ isStep }) => Number(isStep === true));
    this.#lacks = new Int32Array(nodes.length);
    this.#supporters = new Int32Array(nodes.length);
    this.#times = new Int32Array(nodes.length);
    this.#queue = new Int32Array(nodes.length);
    this.#traced = new Int32Array(nodes.length);
    this.#steps = new Int32Array(nodes.length);
  }

  /** Reaches nodes, the nearest first, until it has the goal or there are no more. */
  run(cells: Int32Array, goal: number = NO_NODE): boolean {
    const [lacks, queue, steps] = [this.#lacks, this.#queue, this.#steps];
    const [outputs, firstOutput] = [this.#outputs, this.#firstOutput];
    this.#times.fill(0);
    let queued = this.#reachTrueFacts(cells);
    let waiting = 0;
    for (let next = 0; next < queued; ) {
      const node = queue[next++] ?? 0;
      this.#times[node] = next;
      if (node === goal) return true;
      for (let at = firstOutput[node] ?? 0, end = firstOutput[node + 1] ?? 0; at < end; at++) {
        const output = outputs[at] ?? 0;
        const lack = (lacks[output] ?? 0) - 1;
        lacks[output] = lack;
        if (lack !== 0) continue;
        this.#supporters[output] = node;
        if (this.#isStep[output]) steps[waiting++] = output;
        else queue[queued++] = output;
      }
      if (next < queued) continue;
      for (let step = 0; step < waiting; step++) queue[queued++] = steps[step] ?? 0;
      waiting = 0;
    }
    return false;
  }

  /** In the latest run. */
  isReached(node: number): boolean {
    return this.#times[node] !== 0;
  }

  /** The steps of one short way to nodes that the latest run reached. The game may not allow it. */
  stepsTo(goals: readonly number[]): number {
    const [traced, stack, times] = [this.#traced, this.#queue, this.#times];
    const trace = ++this.#traces;
    let [height, steps] = [0, 0];
    const use = (node: number): void => {
      if (traced[node] !== trace) stack[height++] = node;
      traced[node] = trace;
    };
    goals.forEach(use);
    while (height > 0) {
      const node = stack[--height] ?? 0;
      const supporter = this.#supporters[node] ?? NO_NODE;
      steps += this.#isStep[node] ?? 0;
      if (supporter === NO_NODE) continue;
      use(supporter);
      if (this.#needs[node] === 1) continue;
      for (const input of this.#nodes[node]?.inputs ?? []) {
        const time = times[input] ?? 0;
        if (time > 0 && time < (times[supporter] ?? 0)) use(input);
      }
    }
    return steps;
  }

  /** Whether the latest way that was traced brings this about. */
  bringsAbout(node: number): boolean {
    return this.#traced[node] === this.#traces && this.#supporters[node] !== NO_NODE;
  }

  #reachTrueFacts(cells: Int32Array): number {
    this.#lacks.set(this.#needs);
    this.#queue[0] = ALWAYS;
    this.#supporters[ALWAYS] = NO_NODE;
    let queued = 1;
    for (const { node, fact } of this.#facts) {
      if (!admits(fact, cells[fact.cell] ?? 0)) continue;
      this.#lacks[node] = 0;
      this.#supporters[node] = NO_NODE;
      this.#queue[queued++] = node;
    }
    return queued;
  }
}
