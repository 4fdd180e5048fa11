import type { Chapter } from "../bidding/system.ts";

export const INTERFERENCE: Chapter = {
  title: "When they overcall or double",
  sections: [],
};
