import type { Chapter } from "../../bidding/system.ts";

export const DRURY: Chapter = {
  title: "Reverse Drury",
  sections: [
    {
      title: "A passed hand's raise",
      after: "1M -",
      if: "passed hand",
      rules: [
        {
          name: "Drury",
          call: "2C",
          shows: "3+ M, 10-14 support M",
          needs: "8+ hcp, 0-4 M or 10+ hcp or 2+ short, 10+ hcp or 4+ M or 11+ support M",
          force: "round",
          artificial: true,
          says: "A good raise in {M}, which asks whether you opened light. It says nothing of clubs.",
        },
      ],
    },
    {
      title: "Answering Drury",
      after: "1M - 2C[Drury] -|X",
      rules: [
        {
          name: "Game",
          call: "4M",
          shows: "5+ M, 16-20 playing M",
          force: "signoff",
          agrees: "M",
          says: "Enough for game, but not for a slam.",
        },
        {
          name: "Game in notrump",
          call: "3NT",
          if: "0-4 shown M",
          shows: "4 M, 15-19 hcp",
          says: "Enough for game, with only four {M}.",
        },
        {
          name: "Light opening",
          call: "2M",
          shows: "0-13 playing M",
          force: "signoff",
          agrees: "M",
          says: "A light or bare opening, with no hope of game.",
        },
        {
          name: "Full opening",
          call: "2D",
          shows: "14+ playing M",
          force: "round",
          artificial: true,
          agrees: "M",
          says: "A sound opening. It says nothing of diamonds.",
        },
      ],
    },
    {
      title: "After a full opening",
      after: "1M - 2C[Drury] -|X 2D -|X",
      rules: [
        {
          name: "Game",
          call: "4M",
          shows: "12-14 support M",
          agrees: "M",
          says: "A maximum for my raise.",
        },
        {
          name: "Invitation",
          call: "3M",
          shows: "11 support M, 4+ M",
          force: "invite",
          agrees: "M",
          says: "A fourth trump, and a little to spare.",
        },
        {
          name: "Minimum",
          call: "2M",
          shows: "10-11 support M",
          agrees: "M",
          says: "A minimum for my raise.",
        },
      ],
    },
  ],
};
