const PAGE_BITS = 14;
const PAGE_SIZE = 1 << PAGE_BITS;

/** A list of 32-bit numbers. It grows by pages, so it never holds two copies of itself. */
export class IntList {
  readonly #pages: Int32Array[] = [];
  #length = 0;

  get length(): number {
    return this.#length;
  }

  get bytes(): number {
    return this.#pages.length * PAGE_SIZE * 4;
  }

  at(index: number): number {
    return this.#pages[index >>> PAGE_BITS]?.[index & (PAGE_SIZE - 1)] ?? 0;
  }

  push(value: number): void {
    const offset = this.#length & (PAGE_SIZE - 1);
    if (offset === 0) this.#pages.push(new Int32Array(PAGE_SIZE));
    const page = this.#pages[this.#length >>> PAGE_BITS];
    if (page) page[offset] = value;
    this.#length += 1;
  }
}
