// A game in which nothing that comes true is ever false again, as a circuit of gates. Whatever can
// happen in the real game can happen in it, so a gate that stays shut proves something impossible.

/** That a cell's value is within these bounds, or else that it is outside them. */
export interface Fact {
  readonly cell: number;
  readonly min: number;
  readonly max: number;
  readonly isWithin: boolean;
}

export const admits = ({ min, max, isWithin }: Fact, value: number): boolean =>
  (value >= min && value <= max) === isWithin;

export interface Gate {
  /** It opens when this many of its inputs have, or at once if its fact holds. */
  readonly needs: number;
  readonly inputs: number[];
  readonly fact?: Fact;
  /** Whether it stands for a turn of the game. */
  readonly isStep?: boolean;
}

export const SHUT = 0;
export const OPEN = 1;

/** Gates are known by number. Those that could never differ from another are not made. */
export class Circuit {
  readonly gates: Gate[] = [
    { needs: 1, inputs: [] },
    { needs: 0, inputs: [] },
  ];

  add(gate: Gate): number {
    return this.gates.push(gate) - 1;
  }

  all(inputs: readonly number[]): number {
    if (inputs.includes(SHUT)) return SHUT;
    const left = [...new Set(inputs)].filter((input) => input !== OPEN);
    return left.length > 1 ? this.add({ needs: left.length, inputs: left }) : (left[0] ?? OPEN);
  }

  any(inputs: readonly number[]): number {
    if (inputs.includes(OPEN)) return OPEN;
    const left = inputs.filter((input) => input !== SHUT);
    return left.length > 1 ? this.add({ needs: 1, inputs: left }) : (left[0] ?? SHUT);
  }

  step(input: number): number {
    return input === SHUT ? SHUT : this.add({ needs: 1, inputs: [input], isStep: true });
  }

  /** Gives a gate that needs only one input another way to open. */
  feed(gate: number, input: number): void {
    if (input !== SHUT) this.gates[gate]?.inputs.push(input);
  }
}
