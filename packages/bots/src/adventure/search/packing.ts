import type { CellRange } from "./machine.ts";

interface BitField {
  readonly cell: number;
  readonly min: number;
  readonly word: number;
  readonly shift: number;
  readonly mask: number;
}

/** Squeezes a row of cells into as few 32-bit words as their ranges allow. */
export class Packing {
  readonly width: number;
  readonly #fields: readonly BitField[];

  constructor(ranges: readonly CellRange[]) {
    const fields: BitField[] = [];
    let [word, shift] = [0, 0];
    for (const { cell, min, max } of ranges) {
      const bits = 32 - Math.clz32(max - min);
      if (bits === 0) continue;
      if (shift + bits > 32) [word, shift] = [word + 1, 0];
      fields.push({ cell, min, word, shift, mask: -1 >>> (32 - bits) });
      shift += bits;
    }
    this.width = word + 1;
    this.#fields = fields;
  }

  pack(cells: Int32Array, words: Int32Array): void {
    words.fill(0);
    for (const { cell, min, word, shift, mask } of this.#fields) {
      const value = (cells[cell] ?? 0) - min;
      // Wrapping round would merge two states, and a proof would then be false.
      if (value < 0 || value > mask) throw new Error(`Cell ${cell} is out of its range`);
      words[word] = (words[word] ?? 0) | (value << shift);
    }
  }

  unpack(words: Int32Array, cells: Int32Array): void {
    for (const { cell, min, word, shift, mask } of this.#fields) {
      cells[cell] = (((words[word] ?? 0) >>> shift) & mask) + min;
    }
  }
}
