// A game in which nothing that comes true is ever false again, as an AND/OR graph. Whatever can
// happen in the real game can happen in it, so a node that is never reached proves something
// impossible.

/** That a cell's value is within these bounds, or else that it is outside them. */
export interface Fact {
  readonly cell: number;
  readonly min: number;
  readonly max: number;
  readonly isWithin: boolean;
}

export const admits = ({ min, max, isWithin }: Fact, value: number): boolean =>
  (value >= min && value <= max) === isWithin;

export interface AndOrNode {
  /** It is reached when this many of its inputs are, or at once if its fact holds. */
  readonly needs: number;
  readonly inputs: number[];
  readonly fact?: Fact;
  /** Whether it stands for a turn of the game. */
  readonly isStep?: boolean;
}

export const NEVER = 0;
export const ALWAYS = 1;

/** Nodes are known by number. Those that could never differ from another are not made. */
export class RelaxedGraph {
  readonly nodes: AndOrNode[] = [
    { needs: 1, inputs: [] },
    { needs: 0, inputs: [] },
  ];

  add(node: AndOrNode): number {
    return this.nodes.push(node) - 1;
  }

  all(inputs: readonly number[]): number {
    if (inputs.includes(NEVER)) return NEVER;
    const left = [...new Set(inputs)].filter((input) => input !== ALWAYS);
    return left.length > 1 ? this.add({ needs: left.length, inputs: left }) : (left[0] ?? ALWAYS);
  }

  any(inputs: readonly number[]): number {
    if (inputs.includes(ALWAYS)) return ALWAYS;
    const left = inputs.filter((input) => input !== NEVER);
    return left.length > 1 ? this.add({ needs: 1, inputs: left }) : (left[0] ?? NEVER);
  }

  step(input: number): number {
    return input === NEVER ? NEVER : this.add({ needs: 1, inputs: [input], isStep: true });
  }

  /** Gives a node that needs only one input another way to be reached. */
  feed(node: number, input: number): void {
    if (input !== NEVER) this.nodes[node]?.inputs.push(input);
  }
}
