import type { Chapter } from "../bidding/system.ts";

export const SLAMS: Chapter = {
  title: "Slam bidding",
  sections: [],
};
