import type { Convention } from "../convention.ts";
import { bothMajors } from "./entries.ts";

export const LANDY: Convention = {
  title: "Landy",
  precedes: {
    "over-notrump-overcall": bothMajors("Landy", "2C"),
    "majors-preference": [
      {
        name: "Landy relay",
        call: "2D",
        if: "our contract",
        shows: "2-3 H, 2-3 S",
        needs: "H >= S, S >= H",
        force: "round",
        artificial: true,
        says: "My majors are of equal length. Bid your longer one.",
      },
    ],
  },
  replaces: { "over-notrump-clubs": [] },
  sections: [
    {
      title: "Naming the longer major",
      after: "... [Landy relay] -|X",
      rules: [
        {
          name: "Longer major",
          id: "over-notrump-long-suit",
          call: "2M",
          shows: "5+ M",
          says: "My longer major is {M}.",
        },
      ],
    },
  ],
};
