import type { Chapter } from "../../bidding/system.ts";

export const TWO_CLUBS_CONTESTED: Chapter = {
  title: "When they bid over the strong two clubs",
  sections: [
    {
      title: "Responding over an overcall",
      after: "2C ??",
      rules: [
        {
          name: "Positive response",
          call: "_x",
          if: "not theirs x, 2-4 level",
          shows: "8+ hcp, 5+ x",
          force: "game",
          says: "Five or more {x}, and hopes of a slam.",
        },
        {
          name: "Positive response",
          call: "_NT",
          if: "2-3 level",
          shows: "8+ hcp, stoppers",
          needs: "semibalanced",
          force: "game",
          says: "Their suit is stopped, and I have hopes of a slam.",
        },
        {
          name: "Penalty double",
          call: "X",
          shows: "4+ theirs, 4+ hcp",
          says: "I have length in their suit.",
        },
        { name: "Pass", call: "P", says: "Nothing to show. Partner will bid again." },
      ],
    },
    {
      title: "Opener's rebid after an overcall",
      after: ["2C ?? - *", "2C -|X 2D ??", "2C -|X 2D * * ?? - -"],
      if: "not our contract",
      rules: [
        {
          name: "Balanced rebid",
          call: "_NT",
          if: "2-3 level",
          shows: "22+ hcp, balanced, stoppers",
          says: "A balanced hand, with their suit stopped.",
        },
        {
          name: "Strong suit",
          call: "_x",
          if: "not theirs x, not mine x, 2-4 level, not game",
          shows: "5+ x, 22+ playing x",
          force: "round",
          says: "My real suit.",
        },
        {
          name: "Game in a long suit",
          call: "_x",
          if: "not theirs x, game, 4-5 level",
          shows: "6+ x",
          says: "I can play in {x} without support.",
        },
        {
          name: "Penalty double",
          call: "X",
          shows: "20+ hcp",
          says: "No suit to show, and too strong to let them play undoubled.",
        },
      ],
    },
    {
      title: "When opener passes their bid round",
      after: "2C -|X 2D ?? - -",
      rules: [
        {
          name: "New suit",
          call: "_x",
          if: "not theirs x, 2-4 level",
          shows: "5+ x",
          needs: "6+ x or 4+ hcp",
          force: "game",
          says: "Five or more {x}.",
        },
        {
          name: "Penalty double",
          call: "X",
          says: "They may not play undoubled after 2C, and I have no suit to show.",
        },
      ],
    },
    {
      title: "Supporting opener's suit in competition",
      after: ["2C * * * ?x[Strong suit] *", "2C * * * * * * * ?x[Strong suit] *"],
      if: "contested",
      rules: [
        {
          name: "Raise to game",
          call: "4x",
          if: "major x",
          shows: "3+ x, 0-9 support x",
          agrees: "x",
          says: "Support for {x}.",
        },
        {
          name: "Game in notrump",
          call: "3NT",
          shows: "3-8 hcp, stoppers",
          says: "A few points, with their suit stopped.",
        },
        {
          name: "Raise to game",
          call: "5x",
          if: "not major x",
          shows: "3+ x, 3-9 support x",
          agrees: "x",
          says: "Support for {x}, and a useful card.",
        },
      ],
    },
  ],
};
