import type { Rule } from "../../bidding/system.ts";
import type { Convention } from "../convention.ts";
import { CUE_BID, GAME_IN_NOTRUMP } from "./overcalled.ts";

// Going slowly, by way of 2NT, shows a stopper in their suit. Going fast denies one.

const RELAY = {
  name: "Lebensohl",
  call: "2NT",
  force: "round",
  artificial: true,
  says: "Please bid 3C. I have a long suit to play in or invite with, or game values and a stopper.",
} as const;

const LONG_SUIT = "5+ long, 0-24 combined";
const NATURAL_OVERCALL = "theirs x, contract in x";

const RUN_TO_A_MINOR: Rule = {
  name: "No stopper",
  id: "lebensohl-no-stopper",
  call: "4m",
  if: "not theirs m",
  shows: "3+ m, not stoppers",
  says: "Neither of us stops their suit, and {m} are my better minor.",
};

export const LEBENSOHL: Convention = {
  title: "Lebensohl",
  replaces: {
    "overcalled-cue-bid": [
      {
        ...CUE_BID,
        shows: "24+ combined, 4 M, not stopper x",
        says: "Enough for game, with a four-card major and no stopper in {x}.",
      },
    ],
    "overcalled-notrump": [
      {
        ...RELAY,
        if: NATURAL_OVERCALL,
        shows: "24+ combined, stopper x",
        needs: "25+ combined or 5+ long",
      },
      {
        name: "Game in notrump",
        id: "lebensohl-fast",
        call: "3NT",
        if: NATURAL_OVERCALL,
        shows: "25-31 combined, not stopper x",
        needs: "1+ x",
        says: "Enough for game, with no stopper in {x} and no four-card major.",
      },
      { ...GAME_IN_NOTRUMP, if: "contract is artificial" },
    ],
    "overcalled-invitation": [
      {
        ...RELAY,
        if: "0-3 their y",
        shows: LONG_SUIT,
        needs: "6+ y, 18+ combined or 7+ y; 5+ y, 5+ second, 19+ combined",
      },
      {
        ...RELAY,
        if: "contract in S, 0-3 their H",
        shows: LONG_SUIT,
        needs: "5+ H, 20+ combined, 0-2 S",
      },
    ],
    "overcalled-fallback": [],
    "cue-bid-notrump": [
      {
        name: "Game in notrump",
        call: "3NT",
        if: "partner stops theirs",
        says: "No four-card major to show.",
      },
      {
        name: "Game in notrump",
        call: "3NT",
        if: "not partner stops theirs",
        shows: "stoppers",
        says: "No four-card major, but I stop their suit.",
      },
      RUN_TO_A_MINOR,
    ],
  },
  precedes: {
    "overcalled-sign-off": [
      {
        ...RELAY,
        if: "contract in x, M > x, 0-3 their M",
        shows: LONG_SUIT,
        needs: "5+ M, 23+ combined, 2+ honours M or 6+ M",
      },
    ],
  },
  sections: [
    {
      title: "Answering Lebensohl",
      after: "... [Lebensohl] -|X",
      rules: [
        {
          name: "Relay completed",
          id: "lebensohl-relay",
          call: "3C",
          says: "As asked. It says nothing of clubs.",
        },
      ],
    },
    {
      title: "After the Lebensohl relay",
      after: ["... 2x [Lebensohl] * [lebensohl-relay] *", "... 2x [Lebensohl] 3? - -"],
      rules: [
        {
          ...CUE_BID,
          id: "lebensohl-slow",
          if: "theirs x, 0-3 their M",
          shows: "24+ combined, 4 M, stoppers",
          needs: "25+ combined or 5+ long",
          says: "Enough for game, with a four-card major and a stopper in {x}.",
        },
        {
          ...GAME_IN_NOTRUMP,
          if: "theirs x",
          shows: "24-31 combined, stopper x",
          needs: "25+ combined or 5+ long",
          says: "Enough for game, with a stopper in {x}.",
        },
        {
          name: "Invitation",
          id: "notrump-invitation",
          call: "3M",
          if: "M > x, 0-3 their M",
          shows: "5+ M, 23-24 combined",
          force: "invite",
          says: "Five or more {M}, and nearly enough for game.",
        },
        {
          name: "Pass",
          call: "P",
          if: "our contract",
          shows: "5+ C, 0-24 combined",
          needs: "longest C",
          says: "My suit is clubs.",
        },
        {
          name: "Sign-off",
          id: "notrump-competitive",
          call: "3y",
          if: "0-3 their y, x > y or not major y",
          shows: "5+ y, 0-24 combined",
          force: "signoff",
          says: "My suit is {y}. Please pass.",
        },
        {
          name: "Sign-off",
          id: "notrump-competitive",
          call: "3x",
          if: "0-3 their x",
          shows: "5+ x, 0-24 combined",
          force: "signoff",
          says: "My suit is {x}. Please pass.",
        },
      ],
    },
    {
      title: "When they bid over Lebensohl",
      after: "... [Lebensohl] ??",
      rules: [{ name: "Pass", call: "P", says: "I do not yet know which hand partner has." }],
    },
    {
      title: "When partner denies a stopper",
      after: "... [lebensohl-fast] -|X",
      rules: [
        { name: "Pass", call: "P", shows: "stoppers", says: "I stop their suit." },
        {
          name: "No stopper",
          call: "4M",
          if: "not theirs M",
          shows: "5+ M, not stoppers",
          force: "signoff",
          says: "Neither of us stops their suit, and I have five {M}.",
        },
        RUN_TO_A_MINOR,
      ],
    },
    {
      title: "When neither of us has a stopper",
      after: "... 4m[lebensohl-no-stopper] -",
      rules: [
        {
          name: "Game in a minor",
          call: "5m",
          shows: "4+ m",
          needs: "27+ combined m",
          force: "signoff",
          says: "A fit in {m}, and enough for eleven tricks.",
        },
        {
          name: "Game in a major",
          call: "4M",
          if: "not theirs M, game forced",
          shows: "4 M",
          needs: "0-4 m",
          force: "signoff",
          says: "Seven {M} between us will have to do.",
        },
        { name: "Pass", call: "P", says: "No game looks likely to make." },
      ],
    },
  ],
};
