import type { Chapter } from "../../bidding/system.ts";

export const RESPONSIVE_DOUBLES: Chapter = {
  title: "Responsive doubles",
  sections: [
    {
      title: "When they raise over partner's double",
      after: ["1x X 2x(natural)|3x(natural)", "2x(natural)(weak) X 3x"],
      rules: [
        {
          name: "Responsive double",
          call: "X",
          if: "not major x",
          shows: "4 H, 4 S, 6+ hcp",
          needs: "7+ hcp, 0-22 combined",
          force: "takeout",
          says: "Both majors. You choose.",
        },
        {
          name: "Responsive double",
          call: "X",
          if: "major x",
          shows: "4+ C, 4+ D, 0-3 M, 8+ hcp",
          needs: "0-22 combined or not stoppers",
          force: "takeout",
          says: "Both minors. You choose.",
        },
      ],
    },
    {
      title: "When they raise over partner's overcall",
      after: "1x ?y[Overcall] 2x(natural)",
      rules: [
        {
          name: "Responsive double",
          call: "X",
          if: "unbid z, unbid w, z > w",
          shows: "4+ z, 4+ w, 0-2 y, 8+ hcp",
          needs: "5 long, 2 y or 10+ hcp; 10+ hcp, 2 y",
          force: "takeout",
          says: "Both the unbid suits, and no support.",
        },
      ],
    },
    {
      title: "Answering a responsive double",
      after: "... ?x X[Responsive double] -",
      rules: [
        {
          name: "Game in a major",
          call: "4M",
          if: "partner's M",
          shows: "8+ fit M, 25+ combined M",
          agrees: "M",
          says: "A fit in {M}, and enough for game.",
        },
        {
          name: "Answer",
          call: "_M",
          if: "partner's M, 2-3 level",
          shows: "4+ M, 0-24 combined M",
          says: "My better major.",
        },
        {
          name: "Game in a long suit",
          call: "4M",
          if: "not theirs M",
          shows: "5+ M, 18+ hcp",
          needs: "good M",
          says: "I was too strong to overcall in {M}, and we have enough for game.",
        },
        {
          name: "Game in notrump",
          call: "3NT",
          shows: "25+ combined, stoppers",
          says: "Enough for game, with their suit stopped.",
        },
        {
          name: "Game in a minor",
          call: "5m",
          if: "partner's m",
          shows: "8+ fit m, 28+ combined m",
          agrees: "m",
          says: "A fit in {m}, and enough for game.",
        },
        {
          name: "Answer",
          call: "_z",
          if: "partner's z, not major z",
          shows: "4+ z",
          says: "The better of partner's suits.",
        },
        { name: "Rebid", call: "_z", if: "mine z", shows: "6+ z", says: "Extra length in {z}." },
        {
          name: "Answer",
          call: "_z",
          if: "partner's z",
          shows: "3+ z",
          says: "The better of partner's suits.",
        },
      ],
    },
  ],
};
