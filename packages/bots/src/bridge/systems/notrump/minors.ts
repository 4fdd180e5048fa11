import type { Convention } from "../convention.ts";
import { ASK_FOR_A_MAJOR } from "./stayman.ts";

/** With transfers, two spades is free for a weak hand, and so three of a minor can invite. */
export const MINOR_RELAY: Convention = {
  title: "Long minors opposite 1NT",
  replaces: { "one-notrump-minor": [] },
  precedes: {
    "one-notrump-game": [
      {
        name: "Minor-suit invitation",
        id: "minor-invitation",
        call: "3m",
        if: "not theirs m",
        shows: "6+ m, 21-24 combined",
        needs: "2+ tops m, 0-23 combined; 0-1 tops m, 23+ combined",
        force: "invite",
        says: "A good long suit. Bid 3NT if you can help it to run.",
      },
    ],
    "one-notrump-pass": [
      {
        name: "Minor-suit relay",
        id: "minor-relay",
        call: "2S",
        if: "not theirs m",
        shows: "0-22 combined, 6+ m",
        needs: "7+ m or 0-1 short or 0-20 combined",
        force: "round",
        artificial: true,
        says: "A weak hand with a long minor. Bid 3C, which I will pass or correct to 3D.",
      },
    ],
  },
  sections: [
    {
      title: "Answering the minor-suit relay",
      after: "... [minor-relay] -|X",
      rules: [
        {
          name: "Relay completed",
          id: "minor-relay-completed",
          call: "_C",
          says: "As asked. Pass with clubs, or correct to diamonds.",
        },
      ],
    },
    {
      title: "Choosing the minor",
      after: "... [minor-relay-completed] -|X",
      rules: [
        {
          name: "Sign-off",
          call: "_D",
          shows: "5+ D",
          needs: "D > C",
          force: "signoff",
          says: "My suit is diamonds. Please pass.",
        },
        { name: "Pass", call: "P", shows: "5+ C", says: "My suit is clubs." },
      ],
    },
    {
      title: "Answering a minor-suit invitation",
      after: "... 3m[minor-invitation] -",
      rules: [
        {
          name: "Game in notrump",
          call: "3NT",
          shows: "2+ extra; 1+ tops m",
          needs: "1+ tops m, 3+ m or 1+ extra; 2+ extra, 3+ m",
          force: "signoff",
          says: "Your suit should run, or I have points to spare.",
        },
        { name: "Pass", call: "P", says: "Too little help for your suit." },
      ],
    },
  ],
};

/** Three of a minor only invites, so a strong hand goes through Stayman. */
export const STRONG_MINORS: Convention = {
  title: "Stayman with a long minor",
  precedes: {
    "one-notrump-minor": [
      {
        ...ASK_FOR_A_MAJOR,
        call: "2C",
        if: "not theirs m",
        shows: "28+ combined",
        needs: "6+ m; 5+ m, 0-1 short, 30+ combined",
      },
    ],
  },
  sections: [],
};
