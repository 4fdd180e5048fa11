import type { Convention } from "../convention.ts";

/** Acol opens its strongest balanced hands with 2C, which leaves 3NT for a long minor. */
export const GAMBLING_NOTRUMP: Convention = {
  title: "The gambling 3NT",
  replaces: {
    "three-notrump-opening": [
      {
        name: "Gambling 3NT",
        id: "gambling-notrump",
        call: "3NT",
        if: "1-3 seat",
        shows: "7+ m, 3 tops m, 9-12 hcp",
        needs: "1 aces, 1 kings, 0-3 H, 0-3 S",
        says: "A long, solid minor, with no ace or king outside it.",
      },
    ],
  },
  sections: [
    {
      title: "Responding to the gambling 3NT",
      after: "[gambling-notrump] -|X",
      rules: [
        {
          name: "Game in a major",
          call: "4M",
          shows: "6+ M, good M, 13+ hcp",
          needs: "7+ M or 0-1 short",
          force: "signoff",
          says: "I would rather play in my own {M}.",
        },
        {
          name: "Pass or correct",
          id: "gambling-escape",
          call: "6C",
          shows: "15+ hcp",
          needs: "3+ aces, 4.5+ quick, 1+ C, 1+ D, control H, control S",
          force: "signoff",
          says: "I have five tricks for you. Pass with clubs, or bid diamonds.",
        },
        {
          name: "Pass",
          call: "P",
          shows: "8+ hcp",
          needs: "stopper H, stopper S, 1+ C, 1+ D, 1.5+ quick, stopper C or stopper D or 3+ short",
          says: "I can guard the other suits, and reach your long one.",
        },
        {
          name: "Pass or correct",
          id: "gambling-escape",
          call: "5C",
          shows: "10+ hcp",
          needs: "3.5+ quick",
          force: "signoff",
          says: "Enough for game in your minor. Pass with clubs, or bid diamonds.",
        },
        {
          name: "Pass or correct",
          id: "gambling-escape",
          call: "4C",
          force: "signoff",
          says: "I cannot stand 3NT. Pass with clubs, or bid diamonds.",
        },
      ],
    },
    {
      title: "Naming the solid minor",
      after: "[gambling-notrump] * [gambling-escape] -|X",
      rules: [
        {
          name: "Correction",
          call: "_D",
          shows: "7+ D",
          force: "signoff",
          says: "My suit is diamonds.",
        },
        { name: "Pass", call: "P", shows: "7+ C", says: "My suit is clubs." },
      ],
    },
  ],
};
