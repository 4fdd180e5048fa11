import type { Convention } from "../convention.ts";
import { FORCING_MAJOR } from "./responses.ts";
import { ASK_FOR_A_MAJOR } from "./stayman.ts";

/** Three of a minor at once is strong, and after Stayman it is to play. */
export const WEAK_MINORS: Convention = {
  title: "Signing off in a minor",
  precedes: {
    "one-notrump-pass": [
      {
        ...ASK_FOR_A_MAJOR,
        call: "2C",
        if: "not theirs m",
        shows: "0-22 combined, 6+ long",
        needs: "6+ m, 7+ m or 0-1 short or 0-20 combined",
      },
    ],
  },
  replaces: { "stayman-minor": [] },
  sections: [
    {
      title: "A long minor after Stayman",
      after: ["... 2C[Stayman] * 2? -|X", "... 2C[Stayman] X -|XX -"],
      rules: [
        {
          name: "Sign-off",
          call: "3m",
          if: "not contract in m",
          shows: "6+ m, 0-22 combined",
          force: "signoff",
          says: "A weak hand with long {m}. Please pass.",
        },
      ],
    },
  ],
};

/** Two of a major after Stayman is to play, so a weak hand with both majors can look for the better fit. */
export const WEAK_MAJORS: Convention = {
  title: "Stayman on a weak hand with both majors",
  precedes: {
    "one-notrump-major": [
      {
        ...ASK_FOR_A_MAJOR,
        call: "2C",
        if: "not contested",
        shows: "0-22 combined, 3+ H, 3+ S",
        needs: "5 M, 4 oM",
      },
    ],
  },
  replaces: {
    "stayman-two-of-a-major": [
      {
        name: "Sign-off",
        call: "2M",
        if: "not theirs M",
        shows: "5+ M, 0-22 combined",
        force: "signoff",
        says: "A weak hand with five {M}. Please pass.",
      },
    ],
  },
  sections: [],
};

/** Without transfers, three of a major forces at once and only invites after Stayman. */
export const INVITING_MAJORS: Convention = {
  title: "Inviting with a five-card major",
  precedes: {
    "one-notrump-major": [{ ...FORCING_MAJOR, needs: "5 M, 4 oM, 25+ combined" }],
  },
  replaces: {
    "stayman-five-card-major": [
      {
        name: "Five-card invitation",
        id: "notrump-invitation",
        call: "3M",
        if: "not theirs M, 2 contract level",
        shows: "5+ M, 23-24 combined",
        force: "invite",
        says: "Five or more {M}, and nearly enough for game.",
      },
      { ...FORCING_MAJOR, if: "not theirs M, 3 contract level" },
    ],
  },
  sections: [],
};

/** Transfers leave two spades idle. Robots invite with 2NT, but many players use it too. */
export const SPADE_INVITATION: Convention = {
  title: "Two spades as an invitation",
  precedes: {
    "one-notrump-invitation": [
      {
        name: "Invitation",
        id: "spade-invitation",
        call: "2S",
        shows: "23-24 combined",
        force: "round",
        artificial: true,
        only: "reading",
        says: "It says nothing of spades. Bid 3NT with a maximum, and otherwise 2NT.",
      },
    ],
  },
  sections: [
    {
      title: "Answering two spades",
      after: "... [spade-invitation] -|X",
      rules: [
        {
          name: "Game in notrump",
          call: "3NT",
          shows: "24+ combined",
          needs: "25+ combined or 5+ long",
          force: "signoff",
          says: "A maximum, or a long suit.",
        },
        {
          name: "Sign-off",
          call: "2NT",
          shows: "0-24 combined",
          force: "signoff",
          says: "Less than a maximum.",
        },
      ],
    },
  ],
};
