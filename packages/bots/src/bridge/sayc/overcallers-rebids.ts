import type { Chapter } from "../bidding/system.ts";

const CUE_BID_RAISE = "... ?y[Overcall]|?y[Balancing overcall] * [Cue-bid raise]";

export const OVERCALLERS_REBIDS: Chapter = {
  title: "Overcaller's rebids",
  sections: [
    {
      title: "Answering a cue-bid raise",
      after: `${CUE_BID_RAISE} -|X`,
      rules: [
        {
          name: "Game in a major",
          call: "4y",
          if: "major y",
          shows: "15+ playing y",
          says: "A full opening hand, which is enough for game.",
        },
        {
          name: "Game in notrump",
          call: "3NT",
          if: "not major y",
          shows: "14+ hcp, stoppers",
          says: "A good overcall, with their suit stopped.",
        },
        {
          name: "Game try",
          call: "^y",
          if: "3 level",
          shows: "13+ playing y",
          force: "invite",
          says: "A sound overcall. Bid game with a little to spare.",
        },
        {
          name: "New suit",
          call: "_z",
          if: "not major y, unbid z, 2-3 level",
          shows: "4+ z, 14+ hcp",
          force: "round",
          says: "A good overcall with a second suit.",
        },
        {
          name: "Minimum",
          call: "_y",
          if: "2 level",
          shows: "0-12 playing y",
          says: "A minimum overcall.",
        },
        {
          name: "Minimum",
          call: "_y",
          if: "3+ level, major y",
          shows: "0-14 playing y",
          says: "A minimum overcall.",
        },
        {
          name: "Minimum",
          call: "_y",
          if: "3+ level, not major y",
          says: "No better bid than my suit.",
        },
      ],
    },
    {
      title: "When they bid over a cue-bid raise",
      after: `${CUE_BID_RAISE} ??`,
      if: "major y",
      rules: [
        {
          name: "Game in a major",
          call: "4y",
          shows: "14+ playing y",
          needs: "0-19 playing y",
          says: "A full opening hand, which is enough for game.",
        },
      ],
    },
    {
      title: "Overcaller's rebid after a raise",
      after: "... 1M[Overcall]|1M[Balancing overcall] * 2M *",
      rules: [
        {
          name: "Game in a major",
          call: "4M",
          shows: "18+ playing M",
          says: "Enough for game opposite a simple raise.",
        },
        {
          name: "Game try",
          call: "3M",
          if: "our contract",
          shows: "16-17 playing M",
          force: "invite",
          says: "A very good overcall. Bid game with a maximum raise.",
        },
      ],
    },
    {
      title: "Overcaller's rebid after a new suit",
      after: "... ?y[Overcall]|?y[Balancing overcall] * 1z[New suit]|2z[New suit] -",
      rules: [
        {
          name: "Game in a major",
          call: "4z",
          if: "major z",
          shows: "3+ z, 25+ combined z",
          agrees: "z",
          says: "Support for {z}, and enough for game.",
        },
        {
          name: "Jump raise",
          call: "^z",
          if: "3 level",
          shows: "3+ z, 14-16 support z",
          agrees: "z",
          force: "invite",
          says: "Support for {z} and a good overcall, inviting game.",
        },
        {
          name: "Raise",
          call: "_z",
          if: "2 level",
          shows: "3+ z, 10-13 support z",
          agrees: "z",
          says: "Three or more {z}, and a sound overcall.",
        },
        {
          name: "Jump rebid",
          call: "^y",
          if: "3 level",
          shows: "6+ y, 15-17 hcp",
          force: "invite",
          says: "Six or more {y} and a maximum, inviting game.",
        },
        {
          name: "Notrump rebid",
          call: "1NT",
          shows: "11-15 hcp, 0-2 z, stoppers",
          needs: "5 y",
          says: "A sound overcall with their suit stopped.",
        },
      ],
    },
    {
      title: "Overcaller tries again alone",
      after: [
        "... ?y[Overcall]|?y[Balancing overcall] * - ?x",
        "... ?y[Overcall]|?y[Balancing overcall] ?x - -",
      ],
      if: "not partner has bid, 1-3 contract level",
      rules: [
        {
          name: "Second suit",
          call: "_z",
          if: "unbid z, 1-3 level",
          shows: "5+ z, 13+ points",
          needs: "15+ points or 2+ honours z",
          says: "A good overcall with a second suit.",
        },
        {
          name: "Takeout double",
          call: "X",
          shows: "15+ hcp, 0-2 x, 3+ unbid",
          force: "takeout",
          says: "A maximum overcall that is short in {x}. Pick a suit.",
        },
        {
          name: "Takeout double",
          call: "X",
          if: "balancing, 1-2 contract level",
          shows: "10+ hcp, 0-1 x, 3+ unbid; 13+ hcp, 0-2 x, 3+ unbid",
          force: "takeout",
          says: "Short in {x}, and unwilling to sell out. Pick a suit.",
        },
        {
          name: "Rebid",
          call: "_y",
          if: "2 level",
          shows: "6+ y, 12+ hcp",
          says: "Six or more {y} and a good overcall.",
        },
        {
          name: "Rebid",
          call: "_y",
          if: "3 level",
          shows: "6+ y, 14+ points",
          needs: "good y",
          says: "Six or more good {y} and a very good overcall.",
        },
      ],
    },
  ],
};
