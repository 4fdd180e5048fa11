import type { Chapter } from "../../bidding/system.ts";

export const OPENER_CONTINUES: Chapter = {
  title: "Opener's third call after a notrump or a two-level response",
  sections: [
    {
      title: "After 1NT and responder's lower suit",
      after: "1x * 1y - 1NT - 2z[New suit] -",
      rules: [
        {
          name: "Raise",
          call: "3z",
          if: "major z",
          shows: "4 z, 14+ support z",
          needs: "14+ hcp",
          force: "invite",
          agrees: "z",
          says: "Four {z} and a maximum.",
        },
        {
          name: "Pass",
          call: "P",
          shows: "3+ z",
          needs: "z > y",
          says: "I prefer your second suit.",
        },
        { name: "Preference", call: "2y", shows: "2+ y", says: "I like {y} at least as well." },
      ],
    },
    {
      title: "After 1NT and responder's reverse or jump shift",
      after: "1x * 1y - 1NT - 2z[Reverse]|3z[Jump shift] -",
      rules: [
        {
          name: "Preference",
          call: "3y",
          if: "major y",
          shows: "3+ y",
          needs: "0-3 z or 0-3 H",
          force: "game",
          agrees: "y",
          says: "Three {y}, which makes a fit.",
        },
        {
          name: "Raise",
          call: "_z",
          if: "major z",
          shows: "4+ z",
          agrees: "z",
          says: "Four {z}, which makes a fit.",
        },
        {
          name: "Notrump",
          call: "_NT",
          if: "2-3 level",
          shows: "0-2 y",
          needs: "guards or 0-3 z",
          says: "No fit for your first suit.",
        },
        {
          name: "Preference",
          call: "_y",
          if: "not major y, below 3NT",
          shows: "3+ y",
          force: "game",
          says: "Three {y}, and doubts about notrump.",
        },
      ],
    },
    {
      title: "After two suits at the one level and responder's 1NT",
      after: "1x * 1y - 1z - 1NT -",
      rules: [
        {
          name: "Game in notrump",
          call: "3NT",
          shows: "18+ hcp",
          needs: "19+ points",
          says: "Enough for game opposite a minimum.",
        },
        {
          name: "Simple rebid",
          call: "2x",
          shows: "5+ x, 10-15 hcp",
          needs: "6+ x",
          says: "A long suit, and a hand that is wrong for notrump.",
        },
        {
          name: "Third suit",
          call: "2w",
          if: "x > w",
          shows: "4+ w, 10-15 hcp",
          needs: "0 y",
          says: "A third suit, and so very short in yours.",
        },
      ],
    },
    {
      title: "After a two-level response and a simple preference",
      after: "1x * 2y - 2z[Second suit] - 2x[Preference] -",
      rules: [
        {
          name: "Pass",
          call: "P",
          shows: "10-14 hcp",
          needs: "0-14 points",
          says: "A minimum opposite a hand that has limited itself.",
        },
      ],
    },
    {
      title: "After a two-level response and responder's own suit again",
      after: "1x * 2y - 2? - 3y[Simple rebid] -",
      rules: [
        {
          name: "Raise to game",
          call: "4y",
          if: "major y",
          shows: "2+ y, 14+ support y",
          needs: "0-18 hcp",
          force: "signoff",
          agrees: "y",
          says: "Support for your six cards, and more than a minimum.",
        },
        {
          name: "Acceptance",
          call: "3NT",
          shows: "14-18 hcp, stoppers",
          needs: "15+ hcp or 2+ y",
          says: "More than a minimum.",
        },
        { name: "Pass", call: "P", shows: "10-14 hcp", needs: "0-6 x", says: "A minimum." },
      ],
    },
    {
      title: "After a two-level response and a raise to three",
      after: ["1M * 2y - 2M - 3M[Raise] -", "1x * 2y - 2M - 3M[Raise] -"],
      rules: [
        {
          name: "Acceptance",
          call: "4M",
          shows: "14-19 playing M",
          force: "signoff",
          agrees: "M",
          says: "More than a minimum.",
        },
        { name: "Pass", call: "P", shows: "0-13 playing M", says: "A minimum." },
      ],
    },
    {
      title: "After responder's jump raise of the second suit",
      after: "1x * 1y - 1M - 3M -",
      rules: [
        {
          name: "Acceptance",
          call: "4M",
          shows: "14-19 playing M",
          needs: "13+ hcp or 15+ playing M",
          force: "signoff",
          agrees: "M",
          says: "More than a minimum.",
        },
        { name: "Pass", call: "P", shows: "0-14 playing M", says: "A minimum." },
      ],
    },
  ],
};
