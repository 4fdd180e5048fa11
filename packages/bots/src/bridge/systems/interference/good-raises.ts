import type { Chapter } from "../../bidding/system.ts";
import type { Convention } from "../convention.ts";

export const JORDAN: Chapter = {
  title: "Jordan 2NT",
  sections: [
    {
      title: "Raising over a takeout double",
      after: "1x X",
      rules: [
        {
          name: "Jordan 2NT",
          id: "good-raise",
          call: "2NT",
          if: "major x",
          shows: "4+ x, 10+ support x",
          needs: "9+ hcp",
          force: "round",
          artificial: true,
          agrees: "x",
          says: "A limit raise or better in {x}, since a jump raise would now be weak.",
        },
        {
          name: "Jordan 2NT",
          id: "good-raise",
          call: "2NT",
          if: "not major x",
          shows: "5+ x, 10+ support x",
          needs: "10+ hcp, 0-3 H, 0-3 S",
          force: "round",
          artificial: true,
          agrees: "x",
          says: "A limit raise or better in {x}, since a jump raise would now be weak.",
        },
      ],
    },
  ],
};

/** Two-over-one players jump with weak hands, and put every good raise of a major through the cue bid. */
export const CUE_BID_RAISES: Convention = {
  title: "Cue-bid raises",
  sections: [],
  replaces: {
    "cue-bid-raise": [
      {
        name: "Cue-bid raise",
        id: "good-raise",
        call: "_y",
        if: "major x, 2 level or x > y, 2-3 level",
        shows: "8+ fit x, 11+ support x",
        needs: "9+ hcp",
        force: "round",
        artificial: true,
        agrees: "x",
        says: "A limit raise or better in {x}.",
      },
      {
        name: "Cue bid",
        call: "_y",
        if: "major x, 3 level, y > x",
        shows: "8+ fit x, 13+ support x",
        needs: "11+ hcp",
        force: "game",
        artificial: true,
        agrees: "x",
        says: "Support for {x}, and enough for game.",
      },
    ],
    "limit-raise-over-overcall": [
      {
        name: "Pre-emptive raise",
        call: "^x",
        if: "major x, 3 level",
        shows: "9+ fit x, 2-6 hcp",
        needs: "0-2 short, 4+ support x",
        force: "signoff",
        agrees: "x",
        says: "Four trumps and a weak hand, to take away their room.",
      },
    ],
  },
};
