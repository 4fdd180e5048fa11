import type { Chapter } from "../bidding/system.ts";

export const OVERCALLS: Chapter = {
  title: "Overcalls",
  sections: [],
};
