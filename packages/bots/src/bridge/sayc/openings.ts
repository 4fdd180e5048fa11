import type { Chapter } from "../bidding/system.ts";

const OPENS = "20+ twenty or 13+ hcp or 12+ hcp";

export const OPENINGS: Chapter = {
  title: "Opening bids",
  sections: [
    {
      title: "Opening the bidding",
      after: "",
      rules: [
        {
          name: "Two notrump opening",
          call: "2NT",
          shows: "20-21 hcp, balanced",
          says: "A strong balanced hand.",
        },
        {
          name: "Three notrump opening",
          call: "3NT",
          shows: "25-27 hcp, balanced",
          says: "A balanced hand with game in it.",
        },
        {
          name: "Strong two clubs",
          call: "2C",
          shows: "22+ hcp; 19+ hcp, 9.5+ tricks, 4+ quick",
          force: "round",
          artificial: true,
          says: "Too strong to risk being passed. It says nothing about clubs.",
        },
        {
          name: "One notrump opening",
          call: "1NT",
          shows: "15-17 hcp, balanced",
          says: "A balanced hand, which may have a five-card suit.",
        },
        {
          name: "One of a major",
          call: "1M",
          shows: "12-22 points, 10-21 hcp, 5+ M, longest M",
          needs: OPENS,
          says: "An opening hand with five or more {M}.",
        },
        {
          name: "One diamond",
          call: "1D",
          shows: "12-22 points, 10-21 hcp, 3+ D, D >= C",
          needs: `${OPENS}, 4+ D or D > C`,
          says: "An opening hand with no five-card major as long. It has three diamonds only with four cards in each major.",
        },
        {
          name: "One club",
          call: "1C",
          shows: "12-22 points, 10-21 hcp, 3+ C, C >= D",
          needs: OPENS,
          says: "An opening hand with no five-card major as long, and perhaps only three clubs.",
        },
        {
          name: "Four-level pre-empt",
          call: "4x",
          shows: "5-11 hcp, 7+ x",
          needs: "8+ x, 2+ honours x; 3 tops x, 0-1 short",
          if: "major x",
          says: "A very long suit and little else, to take away their room.",
        },
        {
          name: "Three-level pre-empt",
          call: "3x",
          if: "1-3 seat",
          shows: "5-10 hcp, 7+ x",
          needs: "good x",
          says: "A good long suit and a weak hand, to take away their room.",
        },
        {
          name: "Weak two",
          call: "2x",
          if: "1-3 seat, x > C",
          shows: "5-11 hcp, 6 x",
          needs: "good x",
          says: "A good six-card suit, and less than an opening hand.",
        },
        { name: "Pass", call: "P", shows: "0-11 hcp", says: "Too little to open." },
      ],
    },
  ],
};
