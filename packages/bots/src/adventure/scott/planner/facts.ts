import { SCOTT_CELL, SCOTT_PLACE } from "@parlor/core/adventure/internal";
import type { Rulebook } from "./rulebook.ts";
import { ANYWHERE, type Sites } from "./sites.ts";

/** That a cell has a value, as one number. */
export const factOf = (cell: number, value: number): number => (cell << 12) | (value & 0xfff);

/** What is so in one summary and not in another. Just where a thing was left is no news. */
export function factsOf(
  watched: readonly number[],
  sites: Sites,
  summary: Int32Array,
  other: Int32Array,
): number[] {
  const facts: number[] = [];
  for (const cell of watched) {
    const value = summary[cell] ?? 0;
    if (value === other[cell]) continue;
    const isStray = cell >= SCOTT_CELL.items && !sites.placesOf(cell).has(value);
    facts.push(factOf(cell, isStray ? ANYWHERE : value));
  }
  return facts;
}

/** What has been achieved since the first summary. Using a thing up is not, nor is moving it about. */
export function achievementsOf(book: Rulebook, summary: Int32Array, first: Int32Array): number[] {
  const facts: number[] = [];
  for (const cell of book.scenery) {
    const value = summary[cell] ?? 0;
    if (value !== first[cell])
      facts.push(factOf(cell, cell < SCOTT_CELL.items ? value : Math.sign(value)));
  }
  for (const { cell, isTreasure } of book.portables.values()) {
    if (!book.relevant.has(cell)) continue;
    const place = summary[cell] ?? 0;
    const isStored = isTreasure && place === book.tables.treasureRoom;
    if (isStored || place === SCOTT_PLACE.carried) facts.push(factOf(cell, place));
  }
  return facts;
}
