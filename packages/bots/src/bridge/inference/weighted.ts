/** The first of the items at which their weights add up to more than `share`. */
export function weighted<Item>(
  items: readonly Item[],
  weigh: (item: Item) => number,
  share: number,
): Item {
  let [left, last] = [share, items[0]];
  for (const item of items) {
    const weight = weigh(item);
    if (weight > 0) last = item;
    left -= weight;
    if (left < 0) break;
  }
  if (last === undefined) throw new Error("There is nothing to choose from");
  return last;
}
