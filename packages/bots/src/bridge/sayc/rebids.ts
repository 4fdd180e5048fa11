import type { Chapter } from "../bidding/system.ts";

export const REBIDS: Chapter = {
  title: "Opener's rebids",
  sections: [],
};
