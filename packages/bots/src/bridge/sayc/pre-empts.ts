import type { Chapter } from "../bidding/system.ts";

export const PRE_EMPTS: Chapter = {
  title: "After a weak two or a pre-empt",
  sections: [],
};
