import { admits, type Fact, type Gate, OPEN } from "./circuit.ts";

/** One way to open some gates, in few steps. It is a guide: the real game may not allow it. */
export interface Sketch {
  readonly steps: number;
  /** What it brings about on the way. */
  readonly wanted: readonly Fact[];
  /** What it uses that is so already. */
  readonly relied: readonly Fact[];
}

const NO_GATE = -1;

/** For each gate that these depend on, the gates that it feeds. */
function outputsOf(gates: readonly Gate[], asked: readonly number[]): Map<number, number[]> {
  const outputs = new Map(asked.map((gate): [number, number[]] => [gate, []]));
  for (const gate of outputs.keys()) {
    for (const input of gates[gate]?.inputs ?? []) {
      const fed = outputs.get(input) ?? [];
      fed.push(gate);
      outputs.set(input, fed);
    }
  }
  return outputs;
}

/** Runs the part of a circuit that bears on the gates asked about, from any position. */
export class Forecast {
  readonly #gates: readonly Gate[];
  readonly #facts: { readonly gate: number; readonly fact: Fact }[] = [];
  readonly #firstOutput: Int32Array;
  readonly #outputs: Int32Array;
  readonly #needs: Int32Array;
  readonly #isStep: Uint8Array;
  /** How many more inputs each gate needs. */
  readonly #lacks: Int32Array;
  /** The input that opened each gate. */
  readonly #openers: Int32Array;
  /** When each gate passed its signal on, from 1. */
  readonly #times: Int32Array;
  readonly #queue: Int32Array;
  readonly #steps: Int32Array;

  constructor(gates: readonly Gate[], asked: readonly number[]) {
    const outputs = outputsOf(gates, asked);
    const flat: number[] = [];
    this.#firstOutput = new Int32Array(gates.length + 1);
    for (const [gate, { fact }] of gates.entries()) {
      for (const output of outputs.get(gate) ?? []) flat.push(output);
      this.#firstOutput[gate + 1] = flat.length;
      if (fact && outputs.has(gate)) this.#facts.push({ gate, fact });
    }
    this.#gates = gates;
    this.#outputs = Int32Array.from(flat);
    this.#needs = Int32Array.from(gates, ({ needs }) => needs);
    this.#isStep = Uint8Array.from(gates, ({ isStep }) => Number(isStep === true));
    this.#lacks = new Int32Array(gates.length);
    this.#openers = new Int32Array(gates.length);
    this.#times = new Int32Array(gates.length);
    this.#queue = new Int32Array(gates.length);
    this.#steps = new Int32Array(gates.length);
  }

  /** Opens gates, those fewest steps away first, until the goal opens or no more will. */
  run(cells: Int32Array, goal: number = NO_GATE): boolean {
    const [lacks, queue, steps] = [this.#lacks, this.#queue, this.#steps];
    const [outputs, firstOutput] = [this.#outputs, this.#firstOutput];
    this.#times.fill(0);
    let queued = this.#openTrueFacts(cells);
    let waiting = 0;
    for (let next = 0; next < queued; ) {
      const gate = queue[next++] ?? 0;
      this.#times[gate] = next;
      if (gate === goal) return true;
      for (let at = firstOutput[gate] ?? 0, end = firstOutput[gate + 1] ?? 0; at < end; at++) {
        const output = outputs[at] ?? 0;
        const lack = (lacks[output] ?? 0) - 1;
        lacks[output] = lack;
        if (lack !== 0) continue;
        this.#openers[output] = gate;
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
  hasOpened(gate: number): boolean {
    return this.#times[gate] !== 0;
  }

  /** Traces back from gates that the latest run opened. */
  sketch(goals: readonly number[]): Sketch {
    const used = new Set(goals);
    const wanted: Fact[] = [];
    const relied: Fact[] = [];
    let steps = 0;
    for (const gate of used) {
      const { needs = 0, inputs = [], fact, isStep } = this.#gates[gate] ?? {};
      const opener = this.#openers[gate] ?? NO_GATE;
      if (isStep) steps += 1;
      if (fact) (opener === NO_GATE ? relied : wanted).push(fact);
      if (opener === NO_GATE) continue;
      used.add(opener);
      if (needs === 1) continue;
      for (const input of inputs) {
        const time = this.#times[input] ?? 0;
        if (time > 0 && time < (this.#times[opener] ?? 0)) used.add(input);
      }
    }
    return { steps, wanted, relied };
  }

  #openTrueFacts(cells: Int32Array): number {
    this.#lacks.set(this.#needs);
    this.#queue[0] = OPEN;
    this.#openers[OPEN] = NO_GATE;
    let queued = 1;
    for (const { gate, fact } of this.#facts) {
      if (!admits(fact, cells[fact.cell] ?? 0)) continue;
      this.#lacks[gate] = 0;
      this.#openers[gate] = NO_GATE;
      this.#queue[queued++] = gate;
    }
    return queued;
  }
}
