const TABLE_BITS = 20;
const MOST_TIMES_SEEN = 255;

/** Counts how often each fact has been seen. Facts may share a count: it only guides a search. */
export class Novelty {
  readonly #timesSeen = new Uint8Array(1 << TABLE_BITS);

  get bytes(): number {
    return this.#timesSeen.byteLength;
  }

  /** Notes a state's facts, and says how often its rarest was seen before in the same group. */
  see(group: number, facts: Int32Array): number {
    const timesSeen = this.#timesSeen;
    const offset = Math.imul(group + 1, 0x85ebca6b);
    let fewest = MOST_TIMES_SEEN;
    for (let at = 0; at < facts.length; at++) {
      const slot = Math.imul((facts[at] ?? 0) ^ offset, 0x9e3779b1) >>> (32 - TABLE_BITS);
      const count = timesSeen[slot] ?? 0;
      if (count < fewest) fewest = count;
      if (count < MOST_TIMES_SEEN) timesSeen[slot] = count + 1;
    }
    return fewest;
  }
}
