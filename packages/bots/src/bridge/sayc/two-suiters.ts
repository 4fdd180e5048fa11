import type { Chapter } from "../bidding/system.ts";

export const TWO_SUITERS: Chapter = {
  title: "Michaels and the unusual notrump",
  sections: [],
};
