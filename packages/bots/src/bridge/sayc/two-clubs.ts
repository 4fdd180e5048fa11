import type { Chapter } from "../bidding/system.ts";

export const TWO_CLUBS: Chapter = {
  title: "The strong two clubs",
  sections: [],
};
