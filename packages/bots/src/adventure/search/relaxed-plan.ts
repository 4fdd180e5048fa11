import { ALWAYS, type AndOrNode, admits, type Fact } from "./relaxed-graph.ts";

/** One way to reach some nodes, in few steps. It is a guide: the real game may not allow it. */
export interface RelaxedPlan {
  readonly steps: number;
  /** What it brings about on the way. */
  readonly wanted: readonly Fact[];
  /** What it uses that is so already. */
  readonly relied: readonly Fact[];
}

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

  /** Traces back from nodes that the latest run reached. */
  relaxedPlan(goals: readonly number[]): RelaxedPlan {
    const used = new Set(goals);
    const wanted: Fact[] = [];
    const relied: Fact[] = [];
    let steps = 0;
    for (const node of used) {
      const { needs = 0, inputs = [], fact, isStep } = this.#nodes[node] ?? {};
      const supporter = this.#supporters[node] ?? NO_NODE;
      if (isStep) steps += 1;
      if (fact) (supporter === NO_NODE ? relied : wanted).push(fact);
      if (supporter === NO_NODE) continue;
      used.add(supporter);
      if (needs === 1) continue;
      for (const input of inputs) {
        const time = this.#times[input] ?? 0;
        if (time > 0 && time < (this.#times[supporter] ?? 0)) used.add(input);
      }
    }
    return { steps, wanted, relied };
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
