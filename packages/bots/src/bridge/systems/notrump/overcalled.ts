import type { Chapter, Rule } from "../../bidding/system.ts";
import type { Convention } from "../convention.ts";
import { followedBy, ONE_NOTRUMP, TWO_NOTRUMP } from "./auctions.ts";
import { FORCING_MAJOR, FORCING_MINOR, GAME_IN_A_MAJOR } from "./responses.ts";

// Their overcall may be natural, or show other suits or an unknown one, so a suit is taken to be
// theirs by what they have promised and not by what they have bid.

/** A suit that they have not raised, so that a double of it can be for penalties. */
const THEIR_OWN_SUIT = "contract in x, not contract is artificial, not left's x";

const doubleOfARaise = (least: number): Rule => ({
  name: "Takeout double",
  id: "notrump-takeout",
  call: "X",
  if: "contract in x, not contract is artificial, left's x",
  shows: `${least}+ combined, 0-2 x`,
  needs: "4 H or 4 S or 3+ unbid, 0-5 long or 23+ combined",
  force: "takeout",
  says: "They have a fit, and we have most of the points. Choose a suit.",
});

const GAME: Rule = { ...GAME_IN_A_MAJOR, if: "0-3 their M" };

const MAJOR: Rule = {
  ...FORCING_MAJOR,
  if: "0-3 their M",
  shows: "5+ M, 24+ combined M",
  needs: "24+ combined or 6+ M or 5+ second",
  says: "Five or more {M}, and enough for game. Transfers are off.",
};

const MINOR: Rule = {
  ...FORCING_MINOR,
  shows: "5+ m, 24+ combined",
  needs: "6+ m or 0-1 short, not stoppers",
  says: "A long minor, and enough for game.",
};

const VALUES: Rule = {
  name: "Penalty double",
  call: "X",
  if: "contract is artificial",
  shows: "23+ combined",
  needs: "0-24 combined; 4+ H, 4+ S",
  says: "We have most of the points. Double them again if you have the suit that they run to.",
};

export const CUE_BID: Rule = {
  name: "Cue-bid Stayman",
  id: "overcalled-cue-bid",
  call: "3x",
  if: "theirs x, contract in x, 0-3 their M",
  shows: "24+ combined, 4 M",
  needs: "25+ combined or 0-1 x",
  force: "game",
  artificial: true,
  says: "Enough for game. Do you have a four-card major?",
};

export const GAME_IN_NOTRUMP: Rule = {
  name: "Game in notrump",
  call: "3NT",
  shows: "24-31 combined",
  needs: "25+ combined, stoppers or 2+ theirs; 24+ combined, 6+ long, stoppers",
  force: "signoff",
  says: "We have enough for game.",
};

const PASS: Rule = {
  name: "Pass",
  call: "P",
  shows: "0-24 combined",
  says: "Nothing that I can safely show.",
};

export const OVERCALLED: Chapter = {
  title: "When they bid over our notrump",
  sections: [
    {
      title: "Over a two-level overcall of our notrump",
      after: followedBy(ONE_NOTRUMP, "2C|2D|2H|2S"),
      rules: [
        { ...GAME, id: "overcalled-game" },
        MAJOR,
        {
          name: "Penalty double",
          call: "X",
          if: THEIR_OWN_SUIT,
          shows: "21+ combined, 3+ x",
          needs: "22+ combined, 4+ x, 1+ trumps x, 0-24 combined or 2+ trumps x",
          says: "I have their suit, and we have most of the points.",
        },
        VALUES,
        CUE_BID,
        MINOR,
        { ...GAME_IN_NOTRUMP, id: "overcalled-notrump" },
        { ...MINOR, needs: "25+ combined" },
        {
          name: "Sign-off",
          id: "overcalled-sign-off",
          call: "2y",
          if: "0-3 their y",
          shows: "5+ y, 0-23 combined",
          needs: "18+ combined or 6+ y",
          force: "signoff",
          says: "Natural and to play. Transfers are off.",
        },
        doubleOfARaise(21),
        {
          name: "Invitation",
          id: "overcalled-invitation",
          call: "2NT",
          shows: "23-24 combined, stoppers",
          force: "invite",
          says: "Their suit is stopped. Bid 3NT with more than a minimum.",
        },
        {
          name: "Penalty double",
          call: "X",
          if: THEIR_OWN_SUIT,
          shows: "21+ combined, 3+ x",
          needs: "23+ combined",
          says: "I have their suit, and we have most of the points.",
        },
        PASS,
        { ...GAME_IN_NOTRUMP, id: "overcalled-fallback", needs: "25+ combined" },
      ],
    },
    {
      title: "Over a higher overcall of our notrump",
      after: [...followedBy(ONE_NOTRUMP, "2NT|3?"), ...followedBy(TWO_NOTRUMP, "3?")],
      rules: [
        GAME,
        MAJOR,
        {
          ...GAME,
          if: "0-3 their M, contract in S",
          shows: "5+ M, 25-31 combined M",
          needs: "24+ combined, not stoppers",
          says: "Long {M}, and enough for game.",
        },
        VALUES,
        {
          name: "Penalty double",
          id: "overcalled-high-double",
          call: "X",
          if: THEIR_OWN_SUIT,
          shows: "22+ combined, 2+ x",
          needs: "23+ combined, 4+ x; 23-24 combined, 3 x; 25+ combined, not stoppers",
          says: "We have most of the points, so they should go down.",
        },
        GAME_IN_NOTRUMP,
        {
          name: "Game in a minor",
          call: "5m",
          if: "not theirs m",
          shows: "6+ m, 26-31 combined m",
          needs: "7+ m or 5+ second, 0-1 theirs",
          force: "signoff",
          says: "Long {m}, and too shapely for notrump.",
        },
        doubleOfARaise(23),
        PASS,
      ],
    },
    {
      title: "Answering the cue bid",
      after: "... [Cue-bid Stayman] -|X",
      rules: [
        {
          name: "Major shown",
          id: "cue-bid-major",
          call: "_M",
          if: "0-3 their M",
          shows: "4+ M",
          says: "Four or more {M}.",
        },
        {
          name: "Game in notrump",
          id: "cue-bid-notrump",
          call: "3NT",
          says: "No four-card major to show.",
        },
      ],
    },
    {
      title: "After opener answers the cue bid",
      after: "... 3M[cue-bid-major] -",
      rules: [
        {
          name: "Game in a major",
          call: "4M",
          shows: "4+ M, 0-31 combined M",
          force: "signoff",
          says: "We have a fit in {M}.",
        },
        {
          name: "Choice of games",
          call: "3NT",
          if: "0-3 their oM",
          shows: "0-3 M, 4 oM, 0-31 combined",
          says: "My major is {oM}. Correct if you have four of them too.",
        },
      ],
    },
  ],
};

/** At the three level, length in their suit is too rare to keep a double for. */
export const NEGATIVE_DOUBLES: Convention = {
  title: "Negative doubles of a three-level overcall",
  replaces: {
    "overcalled-high-double": [
      {
        name: "Takeout double",
        id: "notrump-takeout",
        call: "X",
        if: THEIR_OWN_SUIT,
        shows: "23+ combined, 0-3 x",
        needs: "4 H or 4 S or not stoppers, 24+ combined or 0-2 x",
        force: "takeout",
        says: "Nearly enough for game, or more. Bid a major or 3NT, or pass with their suit.",
      },
    ],
  },
  sections: [],
};
