import type { Side } from "@parlor/core/bridge";
import type { Listing, Sheet } from "./boards.ts";
import type { ScoringOptions } from "./session.ts";

type Seated = Pick<Listing, "part" | "section">;

/** Below this share of the tables, a number in both directions is a slip of the scorer's. */
const MITCHELL_SHARE = 1 / 4;

/** Tells which pair a number stands for: it may be used again in each section and direction. */
export class Numbering {
  readonly #arePartsSections: boolean;
  readonly #movement: ScoringOptions["movement"];
  readonly #mitchells = new Set<string>();
  /** Where no number is used in two sections, they need not be told apart. */
  readonly #areSectionsNeeded: boolean;

  constructor(
    sheets: readonly Sheet[],
    listings: readonly Listing[],
    arePartsSections: boolean,
    movement: ScoringOptions["movement"],
  ) {
    this.#arePartsSections = arePartsSections;
    this.#movement = movement;
    const sectionsByNumber = new Map<string, string>();
    this.#areSectionsNeeded = sheets.some(({ results }) =>
      results.some(({ seating }) => {
        const { numbers, table } = seating;
        const section = sectionOf(seating, arePartsSections);
        return [numbers.NS ?? table, numbers.EW].some((number) => {
          if (number === null) return false;
          const earlier = sectionsByNumber.get(number) ?? section;
          sectionsByNumber.set(number, section);
          return earlier !== section;
        });
      }),
    );

    const counts = new Map<string, { tables: number; shared: number }>();
    for (const { results } of sheets) {
      const numbered = results
        .map(({ seating }) => seating)
        .filter(({ numbers }) => numbers.NS ?? numbers.EW);
      if (numbered.length === 0) continue;
      const sittingNorth = new Set(
        numbered.map((one) => `${this.#sectionOf(one)}\n${one.numbers.NS}`),
      );
      for (const seating of numbered) {
        const section = this.#sectionOf(seating);
        if (seating.numbers.EW === null) continue;
        const { tables, shared } = counts.get(section) ?? { tables: 0, shared: 0 };
        const isShared = sittingNorth.has(`${section}\n${seating.numbers.EW}`);
        counts.set(section, { tables: tables + 1, shared: shared + Number(isShared) });
      }
    }
    for (const [section, { tables, shared }] of counts)
      if (shared > tables * MITCHELL_SHARE) this.#mitchells.add(section);

    const directions = new Map<string, Side>();
    for (const listing of listings) {
      if (listing.direction === null) continue;
      const key = `${listing.part} ${listing.section}\n${listing.number}`;
      if ((directions.get(key) ?? listing.direction) !== listing.direction)
        this.#mitchells.add(this.#sectionOf(listing));
      directions.set(key, listing.direction);
    }
  }

  /** Whether each direction has its own pair 1. */
  isMitchell(where: Seated): boolean {
    if (this.#movement) return this.#movement === "mitchell";
    return this.#mitchells.has(this.#sectionOf(where));
  }

  /** `Pair 3`, `NS 3` or `B NS 3`. */
  label(where: Seated, side: Side, number: string): string {
    // PairNS may hold the players' names.
    if (!/\d/.test(number)) return number.replace(/\s*;\s*/, " & ");
    return this.inSection(where, `${this.isMitchell(where) ? side : "Pair"} ${number}`);
  }

  inSection(where: Seated, label: string): string {
    return `${this.#sectionOf(where)} ${label}`.trim();
  }

  #sectionOf(where: Seated): string {
    return this.#areSectionsNeeded ? sectionOf(where, this.#arePartsSections) : "";
  }
}

function sectionOf({ part, section }: Seated, arePartsSections: boolean): string {
  if (!arePartsSections) return section ?? "";
  return `${part < 26 ? String.fromCharCode(65 + part) : part + 1} ${section ?? ""}`.trim();
}
