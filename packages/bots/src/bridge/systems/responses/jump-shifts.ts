import type { Chapter } from "../../bidding/system.ts";

export const STRONG_JUMP_SHIFTS: Chapter = {
  title: "Strong jump shifts",
  sections: [
    {
      title: "Responder's strong jump shift",
      after: "1x -",
      if: "not passed hand",
      rules: [
        {
          name: "Jump shift",
          call: "^y",
          shows: "17+ points, 5+ y",
          needs:
            "19+ points, 0-3 second or 3+ x, good y; 4+ x, 16+ hcp, 19+ support x, good y; 16+ hcp, 6+ y, 3+ honours y, 2+ tops y, 0-3 second",
          force: "game",
          says: "A good suit and a very strong hand, with a slam in mind.",
        },
      ],
    },
    {
      title: "After responder's jump shift",
      after: "1x - ?y[Jump shift] -",
      rules: [
        {
          name: "Raise",
          call: "_y",
          shows: "3+ y",
          force: "game",
          agrees: "y",
          says: "Support for {y}.",
        },
        { name: "Simple rebid", call: "_x", shows: "6+ x", force: "game", says: "A long suit." },
        {
          name: "Second suit",
          call: "_z",
          if: "below 3NT",
          shows: "4+ z",
          needs: "not balanced",
          force: "game",
          says: "A second suit.",
        },
        {
          name: "Notrump rebid",
          call: "_NT",
          shows: "0-2 y",
          force: "game",
          says: "No support, and nothing else to show.",
        },
      ],
    },
    {
      title: "Responder explains a jump shift",
      after: "1x - ?y[Jump shift] - ?? -",
      if: "not in game, not agreed",
      rules: [
        {
          name: "Support",
          call: "_x",
          if: "3-4 level, not game",
          shows: "8+ fit x, 4+ x",
          force: "game",
          agrees: "x",
          says: "My jump shift was based on a fit in {x}.",
        },
        {
          name: "Rebid",
          call: "_y",
          if: "below 3NT",
          shows: "6+ y",
          force: "game",
          says: "My jump shift was based on long, strong {y}.",
        },
      ],
    },
  ],
};

export const WEAK_JUMP_SHIFTS: Chapter = {
  title: "Weak jump shifts",
  sections: [
    {
      title: "Responder's weak jump shift",
      after: "1x -",
      rules: [
        {
          name: "Weak jump shift",
          call: "^y",
          if: "2 level",
          shows: "6+ y, 2-6 hcp",
          needs: "0-5 hcp, 2+ hcp y, 0-3 second or 7+ y, 0-3 x",
          says: "A long suit, and too little for an ordinary response.",
        },
        {
          name: "Weak jump shift",
          call: "^y",
          if: "3 level",
          shows: "6+ y, 3-7 hcp",
          needs: "7+ y or 2+ tops y, 3+ hcp y, 0-3 second, 0-2 x",
          says: "A long suit, and a hand that is useful only with it as trumps.",
        },
      ],
    },
    {
      title: "After a weak jump shift",
      after: "1x - ?y[Weak jump shift] -",
      rules: [
        {
          name: "Raise to game",
          call: "4y",
          if: "major y",
          shows: "2+ y, 18+ support y",
          needs: "19+ support y or 4+ y",
          force: "signoff",
          agrees: "y",
          says: "Enough for game even opposite a weak hand.",
        },
        {
          name: "Invitation",
          call: "3y",
          if: "major y",
          shows: "2+ y, 17-18 support y",
          needs: "3+ y or 18+ hcp",
          force: "invite",
          agrees: "y",
          says: "Bid game with a maximum or a singleton.",
        },
        {
          name: "Game in notrump",
          call: "3NT",
          if: "not major y",
          shows: "18+ hcp, 2+ y",
          needs: "guards, 1+ tops y, 3+ y or 19+ hcp",
          force: "signoff",
          says: "I hope to run your {y}.",
        },
        {
          name: "Simple rebid",
          call: "_x",
          shows: "6+ x, 0-1 y",
          needs: "7+ x, good x",
          force: "signoff",
          says: "My suit is better than yours.",
        },
        {
          name: "Pass",
          call: "P",
          says: "Game is out of reach opposite so weak a hand.",
        },
      ],
    },
    {
      title: "Answering opener's invitation",
      after: "1x - 2M[Weak jump shift] - 3M -",
      rules: [
        {
          name: "Acceptance",
          call: "4M",
          shows: "7+ playing M",
          force: "signoff",
          agrees: "M",
          says: "A maximum, or useful shape.",
        },
        {
          name: "Pass",
          call: "P",
          shows: "0-6 playing M",
          says: "A minimum.",
        },
      ],
    },
  ],
};
