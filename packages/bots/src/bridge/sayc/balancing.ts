import type { Chapter } from "../bidding/system.ts";

export const BALANCING: Chapter = {
  title: "Balancing",
  sections: [],
};
