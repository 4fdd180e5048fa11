import { SOURCES } from "./sources.generated.ts";

/** An adventure that comes with Parlor. `source` is the whole text of its file. */
export interface BundledWorld {
  readonly name: string;
  readonly title: string;
  readonly blurb: string;
  readonly source: string;
}

/** The adventures that come with Parlor, in the order of its menus. */
export const BUNDLED: readonly BundledWorld[] = [
  {
    name: "rhubarb",
    title: "The Rhubarb Special",
    blurb: "Yorkshire, in the great snow of 1963: get Gran's crop to the night train",
    source: SOURCES.rhubarb,
  },
  {
    name: "cloak",
    title: "Cloak of Darkness",
    blurb: "Three rooms of an opera house: the game that every adventure system ports",
    source: SOURCES.cloak,
  },
  {
    name: "cave",
    title: "The Cave",
    blurb: "Two rooms, and the smallest world there is",
    source: SOURCES.cave,
  },
];

/** A small world for an author to change, with comments that explain it. */
export const STARTER: string = SOURCES.starter;
