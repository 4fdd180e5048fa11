import type { BlockTag } from "./scanning/blocks.ts";
import type { TagPair } from "./scanning/line.ts";

/** The standard has about seventy names. A bound keeps every game's cost from growing with the file. */
const MOST_NAMES = 256;

/** Gives `"#"` and `"##text"` their meaning, which depends on the games before. */
export class Inheritance {
  readonly #latest = new Map<string, string>();
  /** The tags that later games have without naming them. */
  readonly #standing = new Map<string, TagPair>();

  resolve(tags: readonly BlockTag[]): BlockTag[] {
    const unnamed = new Map(this.#standing);
    const resolved = tags.map((tag) => {
      unnamed.delete(tag.pair.name);
      return this.#resolveTag(tag);
    });
    // Of a repeated tag, the first counts.
    for (const { pair } of resolved.toReversed()) {
      if (this.#latest.size < MOST_NAMES || this.#latest.has(pair.name))
        this.#latest.set(pair.name, pair.value);
    }
    return [...resolved, ...[...unnamed.values()].map((pair) => ({ pair, body: [] }))];
  }

  #resolveTag(tag: BlockTag): BlockTag {
    const { name, value } = tag.pair;
    const isHeader = value.startsWith("##");
    const own = value === "#" ? (this.#latest.get(name) ?? "") : value.slice(isHeader ? 2 : 0);
    const pair = own === value ? tag.pair : { ...tag.pair, value: own };
    // PBN 2.1, 4.8: a standing tag that is given again goes on standing, with its new value.
    if (this.#standing.has(name) || (isHeader && this.#standing.size < MOST_NAMES))
      this.#standing.set(name, pair);
    return pair === tag.pair ? tag : { ...tag, pair };
  }
}
