import type { Rule } from "../../bidding/system.ts";
import type { Convention } from "../convention.ts";
import { AFTER_STAYMAN } from "./after-stayman.ts";

export const ASK_FOR_A_MAJOR = {
  name: "Stayman",
  force: "round",
  artificial: true,
  says: "Do you have a four-card major?",
} as const;

/** With no ruffing value, or with a six-card major, there is nothing to ask. */
const FOUR_CARD_MAJOR = "4 M, 0-5 oM, 4+ second";

const OVER_ONE_NOTRUMP: Rule = {
  ...ASK_FOR_A_MAJOR,
  // When they have overcalled two clubs, a double stands for the bid.
  call: "2C|X",
  if: "not theirs M",
  shows: "23+ combined",
  needs: FOUR_CARD_MAJOR,
};

const OVER_TWO_NOTRUMP: Rule = {
  ...ASK_FOR_A_MAJOR,
  call: "3C",
  if: "not theirs M",
  shows: "24+ combined",
  needs: FOUR_CARD_MAJOR,
  force: "game",
};

export const STAYMAN: Convention = {
  title: "Stayman",
  precedes: {
    "one-notrump-major": [OVER_ONE_NOTRUMP],
    "two-notrump-major": [OVER_TWO_NOTRUMP],
    "three-notrump-major": [
      {
        ...ASK_FOR_A_MAJOR,
        call: "4C",
        shows: "28+ combined",
        needs: "4 H or 4 S, 0-4 H, 0-4 S, 0-1 short or 33+ combined",
      },
    ],
    "one-notrump-game": [
      {
        ...ASK_FOR_A_MAJOR,
        call: "2C",
        if: "not contested",
        shows: "0-22 combined, 0-1 C, 3-4 H, 3-4 S, 4+ D",
      },
    ],
    // A transfer, if there is one, has taken these hands already.
    "one-notrump-takeout": [{ ...OVER_ONE_NOTRUMP, needs: "5+ M, 0-24 combined" }],
  },
  replaces: {
    "one-notrump-double": [],
    "one-notrump-clubs": [],
    "two-notrump-clubs": [
      {
        ...ASK_FOR_A_MAJOR,
        call: "3C",
        shows: "24+ combined",
        needs: "6+ long, 30+ combined; 5+ long, 0-1 short, 30+ combined",
        force: "game",
      },
    ],
  },
  sections: [
    {
      title: "Answering Stayman",
      after: "... [Stayman] -|X",
      rules: [
        {
          name: "Stayman reply",
          call: "_H",
          if: "not theirs H",
          shows: "4+ H",
          needs: "H >= S",
          says: "Four or more hearts, and perhaps four spades too.",
        },
        {
          name: "Stayman reply",
          call: "_S",
          if: "not theirs S",
          shows: "4+ S",
          says: "Four or more spades, and fewer hearts.",
        },
        {
          name: "Redouble",
          id: "stayman-denial",
          call: "XX",
          shows: "4+ C, good C, 0-3 H, 0-3 S",
          needs: "5+ C or 4+ honours C",
          says: "No four-card major, and very good clubs.",
        },
        {
          name: "Pass",
          id: "stayman-denial",
          call: "P",
          if: "doubled, our contract, 2 contract level",
          shows: "0-3 H, 0-3 S",
          needs: "0-3 D",
          says: "No four-card major, and their double lets me pass.",
        },
        {
          name: "Stayman denial",
          id: "stayman-denial",
          call: "2D",
          shows: "0-3 H, 0-3 S",
          if: "not theirs H, not theirs S",
          says: "No four-card major. Only a weak hand with diamonds will pass.",
        },
        {
          name: "Stayman denial",
          id: "stayman-denial",
          call: "_D",
          if: "3-4 level, not theirs H, not theirs S",
          shows: "0-3 H, 0-3 S",
          artificial: true,
          says: "No four-card major.",
        },
        {
          name: "Stayman denial",
          id: "stayman-denial",
          call: "_D",
          if: "theirs M",
          shows: "0-3 oM",
          artificial: true,
          says: "Fewer than four {oM}.",
        },
      ],
    },
    {
      title: "When they bid over Stayman",
      after: "... [Stayman] ?x",
      rules: [
        {
          name: "Penalty double",
          call: "X",
          shows: "4+ x",
          needs: "2+ honours x",
          says: "I have their suit, so they should go down.",
        },
        {
          name: "Stayman reply",
          call: "_M",
          if: "not theirs M, 2 level or game forced, 2-3 level",
          shows: "4+ M",
          says: "Four or more {M}.",
        },
        { name: "Pass", call: "P", says: "Nothing that I can safely show." },
      ],
    },
    ...AFTER_STAYMAN,
  ],
};

/** It puts the notrump bidder on play whichever game is chosen. */
export const SMOLEN: Convention = {
  title: "Smolen",
  replaces: {
    "stayman-five-card-major": [
      {
        name: "Smolen",
        call: "3M",
        if: "not theirs oM",
        shows: "4 M, 5+ oM, 24+ combined",
        force: "game",
        artificial: true,
        says: "Four {M} and five {oM}, with enough for game. Bid {oM} with three of them.",
      },
    ],
  },
  sections: [
    {
      title: "Answering Smolen",
      after: "... 3M[Smolen] -|X",
      rules: [
        {
          name: "Support",
          call: "3oM",
          shows: "3 oM, 2+ extra oM",
          force: "game",
          agrees: "oM",
          says: "Three {oM} and a good hand, leaving room to try for a slam.",
        },
        {
          name: "Control bid",
          call: "4m",
          if: "M > oM",
          shows: "3 oM, 2+ extra oM, ace m",
          force: "round",
          artificial: true,
          agrees: "oM",
          says: "Three {oM} and a good hand, with the ace of {m}.",
        },
        { name: "Support", call: "4oM", shows: "3 oM", agrees: "oM", says: "Three {oM}." },
        { name: "No fit", call: "3NT", shows: "2 oM", says: "Only two {oM}." },
      ],
    },
  ],
};
