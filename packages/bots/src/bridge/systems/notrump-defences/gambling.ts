import type { Chapter } from "../../bidding/system.ts";

export const OVER_GAMBLING_NOTRUMP: Chapter = {
  title: "Over their gambling 3NT",
  sections: [
    {
      title: "Over a 3NT opening that shows a long minor",
      after: ["3NT(weak)", "3NT(weak) - 4C"],
      rules: [
        {
          name: "Game in a major",
          call: "4M",
          shows: "6+ M, 12+ hcp",
          needs: "good M, 16+ points",
          says: "Long, strong {M}, and hopes of making game.",
        },
        {
          name: "Penalty double",
          call: "X",
          shows: "16+ hcp",
          needs: "3+ quick",
          says: "A strong hand, with quick tricks to take.",
        },
        { name: "Pass", call: "P", says: "Too little to come in at this level." },
      ],
    },
  ],
};
