import type { Chapter } from "../bidding/system.ts";

export const NOTRUMP: Chapter = {
  title: "After a notrump opening",
  sections: [],
};
