import type { Convention } from "../convention.ts";
import { INVITATION, OWN_SUIT, RAISE_TO_GAME } from "./advances.ts";
import { bothMajors, entry } from "./entries.ts";

const MINOR_ASK = {
  name: "Minor-suit ask",
  id: "cappelletti-minor-ask",
  call: "2NT",
  force: "round",
  artificial: true,
} as const;

export const CAPPELLETTI: Convention = {
  title: "Cappelletti",
  precedes: {
    "majors-own-suit": [
      {
        ...MINOR_ASK,
        if: "our contract",
        shows: "0-2 H, 0-2 S, 5+ C, 5+ D",
        says: "No fit in either major. Bid your better minor.",
      },
    ],
  },
  replaces: {
    "over-notrump-overcall": [
      ...bothMajors("Cappelletti majors", "2D"),
      ...entry(
        {
          name: "Cappelletti major and minor",
          call: "2M",
          shows: "5+ M, 4+ C or 4+ D",
          needs: "5+ second or 5 M, 5+ second or good M, 0-1 short or 12+ hcp",
          says: "Five {M} and a minor.",
        },
        16,
      ),
      ...entry({
        name: "Cappelletti one-suiter",
        id: "over-notrump-one-suiter",
        call: "2C",
        shows: "6+ long",
        needs: "6+ y, good y or 11+ hcp, 0-5 C or good C",
        force: "takeout",
        artificial: true,
        says: "One long suit. Bid two diamonds to find out which.",
      }),
    ],
    "over-notrump-clubs": [],
  },
  sections: [
    {
      title: "Answering the one-suiter",
      after: "... [Cappelletti one-suiter] -|X",
      rules: [
        {
          name: "Pass",
          call: "P",
          shows: "6+ C, 0-10 hcp",
          needs: "good C",
          says: "Good long clubs of my own.",
        },
        {
          name: "Own suit",
          call: "2M",
          shows: "6+ M, 0-12 hcp",
          needs: "good M",
          says: "A good long suit of my own.",
        },
        {
          name: "Cappelletti invitation",
          id: "over-notrump-relay",
          call: "2NT",
          shows: "11+ hcp, semibalanced",
          needs: "19+ combined",
          force: "round",
          says: "A good hand. Show your suit, and bid game with a maximum.",
        },
        {
          name: "Cappelletti relay",
          id: "over-notrump-relay",
          call: "2D",
          says: "Pass with diamonds, or bid your suit.",
        },
      ],
    },
    {
      title: "Answering a major and a minor",
      after: "... 2M[Cappelletti major and minor] -|X",
      rules: [
        RAISE_TO_GAME,
        {
          ...MINOR_ASK,
          shows: "0-1 M, 3+ C, 3+ D; 3+ M, 19-22 combined M",
          needs: "0-1 M, 0-5 long; 11+ support M",
          says: "Which is your minor? If I then go back to {M}, it invites game.",
        },
        {
          name: "Raise",
          call: "3M",
          shows: "4+ M, 7-10 support M",
          agrees: "M",
          says: "Four trumps and a few points, to keep them out.",
        },
        { ...OWN_SUIT, shows: "6+ y, 0-2 M", needs: "good y" },
        { name: "Pass", call: "P", says: "The major will do." },
      ],
    },
    {
      title: "Naming the minor",
      after: "... [cappelletti-minor-ask] -|X",
      rules: [
        {
          name: "Second suit",
          call: "3m",
          if: "5+ shown H or 5+ shown S",
          shows: "4+ m",
          says: "My minor is {m}.",
        },
        {
          name: "Better minor",
          call: "3m",
          if: "4 shown H, 4 shown S",
          shows: "m >= om",
          force: "signoff",
          says: "My better minor is {m}.",
        },
      ],
    },
    {
      title: "After hearing the minor",
      after: "... 2M[Cappelletti major and minor] * [cappelletti-minor-ask] * 3m -",
      rules: [
        { ...INVITATION, says: "I had support all along. Bid game with a maximum." },
        { name: "Pass", call: "P", shows: "3+ m", says: "Your minor suits me better." },
      ],
    },
  ],
};
