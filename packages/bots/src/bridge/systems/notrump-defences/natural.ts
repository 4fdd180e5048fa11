import type { Chapter, Rule } from "../../bidding/system.ts";
import type { Convention } from "../convention.ts";
import { entry, STRONG_NOTRUMP, WEAK_NOTRUMP } from "./entries.ts";

const DOUBLE = {
  name: "Double of 1NT",
  id: "over-notrump-double",
  call: "X",
  says: "For penalties: I expect to beat 1NT.",
} as const;

const OVERCALL: Rule = {
  name: "Overcall of 1NT",
  call: "2y",
  shows: "5+ y",
  needs: "6+ y or 0-1 short, 6+ y or good y, 2+ honours y or 11+ hcp",
  says: "A good long suit, and some shape.",
};

/** Natural bids and a penalty double, which the conventional defences amend. */
export const NATURAL_DEFENCE: Chapter = {
  title: "Defending against 1NT",
  sections: [
    {
      title: "Over their 1NT",
      after: ["1NT", "1NT - -"],
      rules: [
        {
          ...DOUBLE,
          if: STRONG_NOTRUMP,
          shows: "15+ hcp",
          needs: "17+ hcp; 16+ hcp, 0-4 second; 5 long, 0-4 second, 3+ quick",
        },
        {
          ...DOUBLE,
          if: WEAK_NOTRUMP,
          shows: "14+ hcp",
          needs: "17+ hcp; 15+ hcp, 0-4 second; 5 long, balanced, 3+ quick",
        },
        {
          name: "Pre-emptive jump",
          id: "over-notrump-jump",
          call: "3y",
          shows: "7+ y, 6-13 hcp",
          needs: "good y",
          says: "A good seven-card suit, to take away their room.",
        },
        ...entry({ ...OVERCALL, id: "over-notrump-overcall", if: "y > C" }, 16),
        ...entry({ ...OVERCALL, id: "over-notrump-clubs", if: "D > y", needs: "6+ y, good y" }, 16),
        {
          name: "Pass",
          id: "over-notrump-pass",
          call: "P",
          shows: "0-16 hcp",
          says: "It takes shape to bid over 1NT.",
        },
      ],
    },
    {
      title: "Over Stayman or a transfer",
      after: "1NT - 2?(artificial)",
      rules: [
        {
          ...OVERCALL,
          if: "not theirs y",
          shows: "5+ y, 9-17 hcp",
          needs: "good y, 6+ y or 5+ second or 12+ hcp, 6+ y or 0-1 short",
        },
        {
          ...OVERCALL,
          call: "_y",
          if: "not theirs y, 3 level",
          shows: "6+ y, 9-17 hcp",
          needs: "good y, 7+ y or 13+ hcp",
        },
      ],
    },
    {
      title: "Over a weak takeout of their 1NT",
      after: "1NT - 2x(natural)",
      rules: [
        {
          name: "Takeout double",
          call: "X",
          shows: "0-2 x, 12+ hcp",
          needs: "3+ unbid, 0-5 long; 17+ hcp",
          force: "takeout",
          says: "I am short in {x}. Choose a suit.",
        },
        { ...OVERCALL, shows: "5+ y, 10-16 hcp", needs: "2+ honours y" },
        { ...OVERCALL, call: "3y", if: "x > y", shows: "6+ y, 11-16 hcp", needs: "2+ honours y" },
      ],
    },
  ],
};

export const BOTH_MINORS: Convention = {
  title: "The unusual notrump over 1NT",
  precedes: {
    "over-notrump-jump": entry(
      {
        name: "Both minors",
        id: "over-notrump-minors",
        call: "2NT",
        shows: "5+ C, 5+ D",
        needs: "8+ hcp",
        force: "round",
        artificial: true,
        says: "At least five cards in each minor.",
      },
      16,
    ),
  },
  sections: [
    {
      title: "Choosing a minor over their 1NT",
      after: "... [over-notrump-minors] -|X",
      rules: [
        {
          name: "Game in a minor",
          call: "5m",
          shows: "4+ m, 15+ support m",
          needs: "24+ combined m",
          force: "signoff",
          says: "A fit in {m}, and enough for game.",
        },
        {
          name: "Own suit",
          call: "3M",
          shows: "7+ M, 0-2 C, 0-2 D",
          force: "signoff",
          says: "No fit in either minor, and a long suit of my own.",
        },
        {
          name: "Preference",
          call: "3m",
          shows: "m >= om",
          force: "signoff",
          says: "My better minor. It promises no points.",
        },
      ],
    },
  ],
};
