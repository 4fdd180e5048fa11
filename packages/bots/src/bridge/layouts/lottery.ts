import type { Dice } from "@parlor/core";

/** Draws one of its items, each in proportion to its weight. */
export class Lottery<Item> {
  /** The sum of the weights. */
  total = 0;
  readonly #items: Item[] = [];
  readonly #sums: number[] = [];

  add(item: Item, weight: number): void {
    if (weight === 0) return;
    this.total += weight;
    this.#items.push(item);
    this.#sums.push(this.total);
  }

  draw(dice: Dice): Item {
    let [low, high] = [0, this.#items.length - 1];
    const target = high > 0 ? dice.draw() * this.total : 0;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#sums[middle] ?? 0) > target) high = middle;
      else low = middle + 1;
    }
    const item = this.#items[low];
    if (item === undefined) throw new Error("There is nothing to draw");
    return item;
  }
}
