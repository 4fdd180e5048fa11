import type { Convention } from "../convention.ts";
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
        shows: "0-22 combined, 6+ m",
        needs: "7+ m or 0-1 short or 0-20 combined",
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

const INVITATION = { name: "Invitation", force: "invite" } as const;

/** Transfers leave two spades idle, so it takes the weaker half of a raise to 2NT. */
export const SPLIT_INVITATIONS: Convention = {
  title: "Two spades as an invitation",
  replaces: {
    "one-notrump-invitation": [
      {
        ...INVITATION,
        id: "spade-invitation",
        call: "2S",
        shows: "23 combined",
        needs: "5+ long or 11+ hcp",
        force: "round",
        artificial: true,
        says: "It says nothing of spades. Bid 3NT with a maximum, and otherwise 2NT.",
      },
      {
        ...INVITATION,
        id: "notrump-invitation",
        call: "2NT",
        shows: "24 combined",
        says: "Bid 3NT with more than a minimum.",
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
