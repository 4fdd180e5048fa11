import { IntList } from "./int-list.ts";
import type { Machine } from "./machine.ts";
import { Packing } from "./packing.ts";

/** The parent of a starting state. */
export const NO_STATE = -1;

/** Every state that a search has met, packed, with the move that first led to it. */
export class States {
  readonly #packing: Packing;
  readonly #blank: Int32Array;
  readonly #key: Int32Array;
  readonly #words = new IntList();
  readonly #hashes = new IntList();
  readonly #parents = new IntList();
  readonly #moves = new IntList();
  /** Open addressing; each slot is a state's number plus one. */
  #slots = new Int32Array(1024);

  constructor({ ranges, starts }: Pick<Machine, "ranges" | "starts">) {
    this.#packing = new Packing(ranges);
    this.#blank = Int32Array.from(starts[0] ?? []);
    this.#key = new Int32Array(this.#packing.width);
  }

  get size(): number {
    return this.#parents.length;
  }

  /** Counting the larger table that it will hold beside this one when it next grows. */
  get bytes(): number {
    return this.#words.bytes + 3 * this.#parents.bytes + 3 * this.#slots.byteLength;
  }

  /** The state's number. A new state's is the size that the store had before. */
  add(cells: Int32Array, parent: number, move: number): number {
    const key = this.#key;
    this.#packing.pack(cells, key);
    const hash = hashOf(key);
    const mask = this.#slots.length - 1;
    let slot = hash & mask;
    for (let held = this.#slots[slot]; held; held = this.#slots[slot]) {
      if (this.#hashes.at(held - 1) === hash && this.#holdsKey(held - 1)) return held - 1;
      slot = (slot + 1) & mask;
    }
    for (const word of key) this.#words.push(word);
    this.#hashes.push(hash);
    this.#parents.push(parent);
    this.#moves.push(move);
    this.#slots[slot] = this.size;
    if (this.size * 2 > mask) this.#grow();
    return this.size - 1;
  }

  /** `cells`, if given, must be a row that this method made. */
  cellsOf(state: number, cells: Int32Array = this.#blank.slice()): Int32Array {
    const key = this.#key;
    for (let word = 0; word < key.length; word++)
      key[word] = this.#words.at(state * key.length + word);
    this.#packing.unpack(key, cells);
    return cells;
  }

  parentOf(state: number): number {
    return this.#parents.at(state);
  }

  /** The states from a start to this one. */
  pathTo(state: number): number[] {
    const path: number[] = [];
    for (let at = state; at !== NO_STATE; at = this.parentOf(at)) path.push(at);
    return path.reverse();
  }

  movesTo(state: number): number[] {
    return this.pathTo(state)
      .slice(1)
      .map((at) => this.#moves.at(at));
  }

  #holdsKey(state: number): boolean {
    const key = this.#key;
    for (let word = 0; word < key.length; word++) {
      if (this.#words.at(state * key.length + word) !== key[word]) return false;
    }
    return true;
  }

  #grow(): void {
    const slots = new Int32Array(this.#slots.length * 2);
    const mask = slots.length - 1;
    for (let state = 0; state < this.size; state++) {
      let slot = this.#hashes.at(state) & mask;
      while (slots[slot]) slot = (slot + 1) & mask;
      slots[slot] = state + 1;
    }
    this.#slots = slots;
  }
}

function hashOf(words: Int32Array): number {
  let hash = 0;
  for (let at = 0; at < words.length; at++) {
    hash = Math.imul(hash ^ (words[at] ?? 0), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash, 0x85ebca6b);
  return hash ^ (hash >>> 13);
}
