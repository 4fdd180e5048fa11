import type { Chapter } from "../bidding/system.ts";

export const RESPONSES: Chapter = {
  title: "Responding to one of a suit",
  sections: [],
};
