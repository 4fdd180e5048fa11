import type { Chapter, Rule } from "../../bidding/system.ts";

// They have opened 1NT, so a game for us comes from a fit and shape, seldom from points alone.

export const RAISE_TO_GAME: Rule = {
  name: "Game in a major",
  call: "4M",
  shows: "8+ fit M, 23+ combined M",
  force: "signoff",
  agrees: "M",
  says: "A fit in {M}, and enough for game.",
};

export const INVITATION: Rule = {
  name: "Invitation",
  id: "over-notrump-invitation",
  call: "3M",
  shows: "8+ fit M, 19-22 combined M",
  needs: "11+ support M",
  force: "invite",
  agrees: "M",
  says: "A fit in {M}. Bid game with a maximum.",
};

export const OWN_SUIT: Rule = {
  name: "Own suit",
  call: "_y",
  if: "unbid y, 2-3 level",
  shows: "6+ y, 0-2 x",
  needs: "good y, 0-1 x or 7+ y",
  force: "signoff",
  says: "No support, and a good long suit of my own.",
};

/** What every defence to 1NT shares, once it has shown a suit or both majors. */
export const ADVANCES: Chapter = {
  title: "Advancing over their 1NT",
  sections: [
    {
      title: "Advancing a natural overcall of 1NT",
      after: "... 2x[Overcall of 1NT] -",
      rules: [OWN_SUIT],
    },
    {
      title: "Raising a suit over their 1NT",
      after: "... 2?[Overcall of 1NT]|2?[over-notrump-long-suit] *",
      rules: [
        { ...RAISE_TO_GAME, if: "5+ partner M" },
        { ...INVITATION, if: "5+ partner M, our contract" },
        {
          name: "Game in notrump",
          call: "3NT",
          if: "our contract",
          shows: "24+ combined",
          needs: "semibalanced",
          force: "signoff",
          says: "We have enough for game, in spite of their opening.",
        },
        {
          name: "Invitation",
          call: "2NT",
          if: "our contract",
          shows: "22-23 combined",
          needs: "semibalanced, 13+ hcp",
          force: "invite",
          says: "No fit in a major. Bid game with a maximum.",
        },
      ],
    },
    {
      title: "Choosing a major",
      after: "... [over-notrump-majors] *",
      rules: [
        RAISE_TO_GAME,
        { ...INVITATION, if: "our contract" },
        {
          name: "Pass",
          call: "P",
          if: "our contract, contract in m",
          shows: "6+ m, 0-2 H, 0-2 S",
          needs: "0-4 om",
          says: "No fit in either major, and long {m} of my own.",
        },
        {
          name: "Own suit",
          id: "majors-own-suit",
          call: "3m",
          if: "our contract, not contract in m",
          shows: "6+ m, 0-2 H, 0-2 S",
          needs: "good m",
          force: "signoff",
          says: "No fit in either major, and a long suit of my own.",
        },
        {
          name: "Pass",
          call: "P",
          if: "our contract, contract in H",
          shows: "H >= S",
          says: "Hearts will do.",
        },
        {
          name: "Preference",
          id: "majors-preference",
          call: "2M",
          if: "our contract",
          shows: "M >= oM",
          force: "signoff",
          says: "My better major. It promises no points.",
        },
        {
          name: "Preference",
          call: "_M",
          if: "not our contract, not theirs M, 2-3 level",
          shows: "4+ M, 0-22 combined M",
          needs: "5+ M or 7+ support M",
          force: "signoff",
          agrees: "M",
          says: "A fit in {M}, worth competing with.",
        },
      ],
    },
    {
      title: "Answering an invitation over their 1NT",
      after: "... 3M[over-notrump-invitation] *",
      rules: [
        {
          name: "Game in a major",
          call: "4M",
          shows: "25+ combined M",
          force: "signoff",
          says: "A maximum.",
        },
        { name: "Pass", call: "P", shows: "0-24 combined M", says: "No more than I promised." },
      ],
    },
    {
      title: "Showing the long suit when they have bid",
      after: [
        "... [over-notrump-one-suiter] ?? - *",
        "... [over-notrump-one-suiter] * [over-notrump-relay] ??",
      ],
      if: "not our contract",
      rules: [
        {
          name: "Long suit",
          id: "over-notrump-long-suit",
          call: "2y",
          if: "not theirs y",
          shows: "6+ y",
          says: "My suit is {y}.",
        },
        {
          name: "Long suit",
          call: "_y",
          if: "not theirs y, 3 level",
          shows: "6+ y",
          needs: "good y, 7+ y",
          says: "My suit is {y}, and is good enough for the three level.",
        },
        { name: "Pass", call: "P", says: "It is too dangerous to show my suit now." },
      ],
    },
    {
      title: "Showing the long suit",
      after: "... [over-notrump-relay] -|X",
      rules: [
        {
          name: "Game in a major",
          call: "4M",
          if: "11+ partner points",
          shows: "6+ M, 14+ points",
          says: "A maximum, with long {M}.",
        },
        {
          name: "Pass",
          call: "P",
          if: "contract in m",
          shows: "6+ m",
          says: "My suit is {m}.",
        },
        {
          name: "Long suit",
          id: "over-notrump-long-suit",
          call: "_y",
          if: "not contract in y",
          shows: "6+ y",
          says: "My suit is {y}.",
        },
      ],
    },
  ],
};
