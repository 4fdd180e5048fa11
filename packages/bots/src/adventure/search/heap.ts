/** Numbered states by rank, lowest first. Of equals, the lowest number comes first. */
export class Heap {
  readonly #ranks: number[] = [];
  readonly #states: number[] = [];

  /** With the room that its lists keep to grow into. */
  get bytes(): number {
    return 24 * this.#states.length;
  }

  get leastRank(): number | undefined {
    return this.#ranks[0];
  }

  push(state: number, rank: number): void {
    let at = this.#states.length;
    for (let above = (at - 1) >> 1; at > 0 && !this.#precedes(above, state, rank); ) {
      this.#copy(above, at);
      at = above;
      above = (at - 1) >> 1;
    }
    this.#states[at] = state;
    this.#ranks[at] = rank;
  }

  pop(): number | undefined {
    const first = this.#states[0];
    const state = this.#states.pop() ?? 0;
    const rank = this.#ranks.pop() ?? 0;
    const size = this.#states.length;
    if (size === 0) return first;
    let at = 0;
    for (let below = 1; below < size; below = 2 * at + 1) {
      const isRightFirst =
        below + 1 < size &&
        this.#precedes(below + 1, this.#states[below] ?? 0, this.#ranks[below] ?? 0);
      if (isRightFirst) below += 1;
      if (!this.#precedes(below, state, rank)) break;
      this.#copy(below, at);
      at = below;
    }
    this.#states[at] = state;
    this.#ranks[at] = rank;
    return first;
  }

  #precedes(at: number, state: number, rank: number): boolean {
    const held = this.#ranks[at] ?? 0;
    return held < rank || (held === rank && (this.#states[at] ?? 0) < state);
  }

  #copy(from: number, to: number): void {
    this.#states[to] = this.#states[from] ?? 0;
    this.#ranks[to] = this.#ranks[from] ?? 0;
  }
}
