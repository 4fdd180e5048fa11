import type { Chapter } from "../bidding/system.ts";

export const DOUBLES: Chapter = {
  title: "Takeout and penalty doubles",
  sections: [],
};
