import type { Chapter, Rule } from "../../bidding/system.ts";

export const DOUBLE = "... X[Takeout double]|X[Balancing double]";

// Strength is counted jointly, so that a light double in the last seat gets a quieter answer.
const WITH_VALUES: readonly Rule[] = [
  {
    name: "Game in a major",
    call: "4M",
    if: "not theirs M",
    shows: "5+ M, 24+ combined M",
    needs: "0-32 combined M",
    says: "Five or more {M}, and enough for game opposite a double.",
  },
  {
    name: "Cue-bid advance",
    call: "_x",
    if: "theirs x, 2-3 level, below 3NT, not theirs M",
    shows: "24+ combined",
    needs: "4+ M; not stoppers",
    force: "round",
    artificial: true,
    says: "A bid of their suit shows an opening hand, and asks for partner's best suit.",
  },
  {
    name: "Game in a major",
    call: "4M",
    if: "not theirs M, 3+ contract level",
    shows: "4+ M, 22+ combined M",
    says: "Four or more {M}, and enough to try for game.",
  },
  {
    name: "Game in notrump",
    call: "3NT",
    shows: "24+ combined, stoppers",
    says: "Enough for game, with their suit stopped.",
  },
  {
    name: "Jump advance",
    call: "^M",
    if: "not theirs M, 2-3 level",
    shows: "4+ M, 21-24 combined M",
    needs: "19+ combined, 5+ M or 21+ combined",
    force: "invite",
    says: "Four or more {M} and about ten points, inviting game.",
  },
  {
    name: "Notrump advance",
    call: "2NT",
    shows: "22-23 combined, stoppers",
    force: "invite",
    says: "Their suit is stopped. Bid game with more than a minimum.",
  },
];

const JUMP_IN_A_MINOR: Rule = {
  name: "Jump advance",
  call: "^m",
  if: "not theirs m, 2-3 level",
  shows: "4+ m, 21-27 combined m",
  needs: "19+ combined, 5+ m or 21+ combined",
  force: "invite",
  says: "Four or more {m} and about ten points, inviting game.",
};

const ONE_NOTRUMP: Rule = {
  name: "Notrump advance",
  call: "1NT",
  shows: "6+ hcp, 0-21 combined, stoppers",
  needs: "semibalanced",
  says: "A few points, with their suit stopped.",
};

export const DOUBLES: Chapter = {
  title: "Takeout doubles",
  sections: [
    {
      title: "Offering both majors over a pre-empt",
      after: ["3m X[Takeout double] -", "3m - - X[Takeout double] -"],
      rules: [
        {
          name: "Cue-bid advance",
          call: "4m",
          shows: "4+ H, 4+ S, 10+ hcp",
          needs: "H >= S, S >= H",
          force: "round",
          artificial: true,
          says: "Enough for game, in whichever major you prefer.",
        },
      ],
    },
    {
      title: "Offering both majors over one of a minor",
      after: "1m X[Takeout double] -",
      rules: [
        {
          name: "Cue-bid advance",
          call: "2m",
          shows: "11+ hcp",
          needs: "4 H, 4 S; 13+ hcp, 4 H or 4 S or not stoppers, 0-4 H, 0-4 S, 0-4 m",
          force: "round",
          artificial: true,
          says: "Too strong to guess at a suit. Tell me more.",
        },
      ],
    },
    {
      title: "Answering a takeout double",
      after: `${DOUBLE} -`,
      if: "not we opened",
      rules: [
        {
          name: "Penalty pass",
          call: "P",
          if: "contract in x, 1-2 contract level",
          shows: "5+ x, 3+ honours x, 7+ hcp; 6+ x, 6+ hcp",
          says: "My {x} are good enough to turn the double into a penalty.",
        },
        {
          name: "Penalty pass",
          call: "P",
          if: "contract in x, 3 contract level",
          shows: "4+ x, 2+ honours x; 5+ x",
          says: "My {x} are good enough to turn the double into a penalty.",
        },
        {
          name: "Penalty pass",
          call: "P",
          if: "contract in x, 4+ contract level",
          shows: "0-5 long or 3+ x",
          needs: "0-4 S or 3+ x",
          says: "With no long suit, it is better to defend at this level.",
        },
        ...WITH_VALUES,
        {
          name: "Preference",
          call: "_y",
          if: "5+ partner y, 1-3 level",
          shows: "3+ y, 0-21 combined",
          needs: "0-3 H, 0-3 S; 4+ y",
          says: "Back to partner's suit. I had to bid, and may have nothing.",
        },
        {
          name: "Forced advance",
          call: "_M",
          if: "not theirs M, 1 level",
          shows: "4+ M, 0-21 combined",
          says: "My best suit. I had to bid, and may have nothing.",
        },
        ONE_NOTRUMP,
        JUMP_IN_A_MINOR,
        {
          name: "Game in notrump",
          call: "3NT",
          if: "3 contract level",
          shows: "9+ hcp, stoppers",
          says: "A fair hand, with their suit stopped.",
        },
        {
          name: "Game in a minor",
          call: "5m",
          if: "not theirs m, 3+ contract level",
          shows: "5+ m, 26+ combined m",
          says: "Long {m}, and enough for game.",
        },
        {
          name: "Forced advance",
          call: "_M",
          if: "not theirs M, 2+ level",
          shows: "4+ M, 0-22 combined",
          needs: "longest M or 0-5 long",
          says: "My best suit. I had to bid, and may have nothing.",
        },
        {
          name: "Forced advance",
          call: "_y",
          if: "not theirs y",
          shows: "4+ y, 0-23 combined",
          says: "My best suit. I had to bid, and may have nothing.",
        },
        {
          name: "Forced advance",
          call: "_y",
          if: "not theirs y, 1 level",
          shows: "3+ y, 0-23 combined",
          says: "My best suit. I had to bid, and may have nothing.",
        },
        {
          name: "Forced advance",
          call: "_y",
          if: "not theirs y, 2+ level",
          shows: "3+ y, 0-23 combined",
          says: "My best suit. I had to bid, and may have nothing.",
        },
      ],
    },
    {
      title: "When they redouble",
      after: `${DOUBLE} XX`,
      if: "not we opened",
      rules: [
        {
          name: "Forced advance",
          call: "_y",
          if: "not theirs y, 1 level",
          shows: "4+ y, 0-10 hcp",
          says: "A suit to escape to. It promises no points.",
        },
        {
          name: "Forced advance",
          call: "_y",
          if: "not theirs y, 2+ level",
          shows: "5+ y, 0-10 hcp",
          says: "A suit to escape to. It promises no points.",
        },
      ],
    },
    {
      title: "Escaping from a redouble",
      after: `${DOUBLE} XX - -`,
      if: "not we opened",
      rules: [
        {
          name: "Escape",
          call: "_y",
          if: "not theirs y",
          shows: "4+ y",
          says: "Partner has no preference, so I bid my own best suit.",
        },
      ],
    },
    {
      title: "When they bid a suit that the double promised",
      after: "1x X[Takeout double] 1y|2y",
      rules: [
        {
          name: "Penalty double",
          call: "X",
          shows: "4+ y, 8+ hcp",
          needs: "2+ honours y, 0-12 hcp",
          says: "They have bid a suit that I meant to.",
        },
      ],
    },
    {
      title: "When they bid over the double",
      after: `${DOUBLE} ??`,
      if: "not we opened",
      rules: [
        ...WITH_VALUES,
        {
          name: "Free advance",
          call: "_M",
          if: "not theirs M, 1-2 level",
          shows: "4+ M, 6-11 playing M",
          needs: "4+ hcp",
          says: "Four or more {M} and a few points, since I could have passed.",
        },
        {
          name: "Free advance",
          call: "_M",
          if: "not theirs M, 3 level",
          shows: "4+ M, 8-12 playing M",
          says: "Four or more {M} and a fair hand.",
        },
        ONE_NOTRUMP,
        JUMP_IN_A_MINOR,
        {
          name: "Free advance",
          call: "_m",
          if: "not theirs m, 1-2 level",
          shows: "4+ m, 6-11 playing m",
          needs: "5+ m or 7+ hcp",
          says: "Four or more {m} and a few points, since I could have passed.",
        },
        {
          name: "Free advance",
          call: "_m",
          if: "not theirs m, 3 level",
          shows: "4+ m, 8-13 playing m",
          needs: "5+ m or 10+ hcp",
          says: "Long {m} and a fair hand.",
        },
        {
          name: "Free advance",
          call: "_m",
          if: "not theirs m, 4 level",
          shows: "5+ m, 10-14 playing m",
          says: "Long {m} and a good hand.",
        },
        {
          name: "Penalty double",
          call: "X",
          if: "4+ contract level",
          shows: "10+ hcp",
          says: "Too much to let them play undoubled, and no suit to bid.",
        },
      ],
    },
  ],
};
