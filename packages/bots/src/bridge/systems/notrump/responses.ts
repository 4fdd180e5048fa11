import type { Chapter, Rule } from "../../bidding/system.ts";
import { followedBy, ONE_NOTRUMP, THREE_NOTRUMP, TWO_NOTRUMP } from "./auctions.ts";

export const QUANTITATIVE_RAISE: Rule = {
  name: "Quantitative raise",
  call: "4NT",
  shows: "31-32 combined",
  needs: "33+ possible or 5+ long",
  force: "invite",
  says: "Bid 6NT with a maximum. It does not ask for aces.",
};

export const GAME_IN_A_MAJOR: Rule = {
  name: "Game in a major",
  call: "4M",
  if: "not theirs M",
  shows: "6+ M, 25-31 combined M",
  force: "signoff",
  says: "Six or more {M}, and enough for game.",
};

/** A game after Stayman or a transfer. Over 2NT there is no room to invite, so it may be lighter. */
export const gameAtEitherLevel = (rule: Rule): Rule[] =>
  [
    { level: 2, strength: "25-30 combined" },
    { level: 3, strength: "24-31 combined" },
  ].map(({ level, strength }) => ({
    ...rule,
    if: `${level} contract level`,
    shows: rule.shows ? `${rule.shows}, ${strength}` : strength,
  }));

export const FORCING_MAJOR: Rule = {
  name: "Five-card major",
  call: "3M",
  if: "not theirs M",
  shows: "5+ M, 24+ combined",
  force: "game",
  says: "Five or more {M}, and enough for game. Raise with three.",
};

export const FORCING_MINOR: Rule = {
  name: "Long minor",
  call: "3m",
  if: "not theirs m",
  shows: "5+ m, 28+ combined",
  needs: "6+ m or 0-1 short",
  force: "game",
  says: "A long minor, and hopes of more than 3NT.",
};

export const GERBER: Rule = {
  name: "Gerber",
  id: "notrump-gerber",
  call: "4C",
  shows: "29+ combined",
  needs: "6+ long, 32+ combined or 7+ long, 30+ combined, 1+ aces, 1+ short",
  force: "round",
  artificial: true,
  says: "How many aces do you have?",
};

const SLAMS_ON_POWER: readonly Rule[] = [
  {
    name: "Grand slam",
    call: "7NT",
    shows: "37+ combined",
    force: "signoff",
    says: "We have 37 points between us.",
  },
  {
    name: "Grand slam invitation",
    call: "5NT",
    shows: "35-36 combined",
    needs: "37+ possible",
    force: "round",
    says: "Bid 7NT with a maximum, and otherwise 6NT.",
  },
  {
    name: "Small slam",
    call: "6NT",
    shows: "32-35 combined",
    needs: "semibalanced, 33+ combined or 5+ long",
    force: "signoff",
    says: "We should have 33 points between us.",
  },
];

const WEAK_TAKEOUT = { name: "Weak takeout", force: "signoff" } as const;

/** Natural responses, which Stayman and the transfers amend. */
export const RESPONSES: Chapter = {
  title: "After a notrump opening",
  sections: [
    {
      title: "Responding to 1NT",
      after: [...followedBy(ONE_NOTRUMP, "-"), "1NT X|2C"],
      // Two clubs takes no room, but there is no major to look for if it shows both.
      if: "contract in NT or 0-3 their H or 0-3 their S",
      rules: [
        {
          name: "Penalty double",
          id: "one-notrump-double",
          call: "X",
          shows: "23+ combined",
          needs: "4+ C or 0-24 combined, 0-4 H, 0-4 S",
          says: "We have most of the points, so they should go down.",
        },
        { ...GAME_IN_A_MAJOR, id: "one-notrump-major" },
        {
          ...FORCING_MAJOR,
          id: "one-notrump-major",
          needs: "25+ combined or 6+ M or 0-1 short",
        },
        GERBER,
        { ...FORCING_MINOR, id: "one-notrump-minor" },
        ...SLAMS_ON_POWER,
        { ...QUANTITATIVE_RAISE, needs: "1+ short" },
        {
          name: "Game in notrump",
          id: "one-notrump-game",
          call: "3NT",
          shows: "25-30 combined",
          force: "signoff",
          says: "We have enough for game, and I am not looking for a major.",
        },
        {
          ...WEAK_TAKEOUT,
          id: "one-notrump-takeout",
          call: "2y",
          if: "not theirs y, y > C",
          shows: "5+ y, 0-23 combined",
          needs: "5+ H or 5+ S or 6+ y or 0-19 combined, 0-22 combined or 0-5 y",
          says: "Long {y}, and too little for game. Please pass.",
        },
        {
          name: "Invitation",
          id: "one-notrump-invitation",
          call: "2NT",
          shows: "23-24 combined",
          needs: "24+ combined or 5+ long or 11+ hcp, 0-5 long or 23 combined",
          force: "invite",
          says: "Bid 3NT with more than a minimum.",
        },
        {
          ...WEAK_TAKEOUT,
          id: "one-notrump-clubs",
          call: "2C",
          if: "not theirs C",
          shows: "5+ C, 0-22 combined",
          needs: "6+ C or 0-19 combined",
          says: "Long clubs, and too little for game. Please pass.",
        },
        {
          name: "Pass",
          id: "one-notrump-pass",
          call: "P",
          shows: "0-23 combined",
          says: "Too little for game, and no long suit to play in.",
        },
      ],
    },
    {
      title: "Responding to 2NT",
      after: followedBy(TWO_NOTRUMP, "-|X"),
      rules: [
        { ...GAME_IN_A_MAJOR, id: "two-notrump-major", shows: "6+ M, 24-31 combined M" },
        { ...FORCING_MAJOR, id: "two-notrump-major" },
        GERBER,
        { ...FORCING_MINOR, id: "two-notrump-clubs", if: "not theirs m, D > m" },
        { ...FORCING_MINOR, id: "two-notrump-diamonds", if: "not theirs m, m > C" },
        ...SLAMS_ON_POWER,
        QUANTITATIVE_RAISE,
        {
          name: "Game in notrump",
          call: "3NT",
          shows: "24-31 combined",
          needs: "25+ combined or 5+ long or 26+ possible",
          force: "signoff",
          says: "We have enough for game, and I am not looking for a major.",
        },
        { name: "Pass", call: "P", shows: "0-24 combined", says: "Too little for game." },
      ],
    },
    {
      title: "Responding to 3NT",
      after: followedBy(THREE_NOTRUMP, "-"),
      if: "partner balanced",
      rules: [
        { ...GAME_IN_A_MAJOR, id: "three-notrump-major" },
        ...SLAMS_ON_POWER,
        QUANTITATIVE_RAISE,
        { name: "Pass", call: "P", shows: "0-30 combined", says: "Too little for a slam." },
      ],
    },
  ],
};
