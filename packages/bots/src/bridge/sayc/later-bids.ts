import type { Chapter } from "../bidding/system.ts";

export const LATER_BIDS: Chapter = {
  title: "Responder's rebids, and after",
  sections: [],
};
