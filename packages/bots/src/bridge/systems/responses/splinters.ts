import type { Chapter } from "../../bidding/system.ts";

export const SPLINTERS: Chapter = {
  title: "Splinters",
  sections: [
    {
      title: "Responder's splinter",
      after: "1x -",
      rules: [
        {
          name: "Splinter",
          id: "short-suit",
          call: "^^y",
          if: "major x",
          shows: "4+ x, 0-1 y, 13-16 support x",
          needs: "9-13 hcp, 0-1 hcp y or ace y, 10+ hcp or 0 y",
          force: "game",
          artificial: true,
          agrees: "x",
          says: "A raise to game in {x}, with a singleton or void in {y}.",
        },
        {
          name: "Splinter",
          call: "^^y",
          if: "not major x, not passed hand, 3 level",
          shows: "5+ x, 0-1 y, 12-15 hcp, 0-3 H, 0-3 S",
          needs: "0-1 hcp y",
          force: "game",
          artificial: true,
          agrees: "x",
          says: "Enough for game with long {x}, and a singleton or void in {y}.",
        },
      ],
    },
    {
      title: "Opener's splinter",
      after: "1x - 1M -",
      rules: [
        {
          name: "Splinter",
          id: "short-suit",
          call: "^^y",
          shows: "4+ M, 0-1 y, 19-24 support M",
          needs: "0-1 hcp y or ace y",
          force: "game",
          artificial: true,
          agrees: "M",
          says: "A raise to game in {M}, with a singleton or void in {y}.",
        },
      ],
    },
    {
      title: "After a splinter in support of a minor",
      after: "1m - 3y[Splinter] -|X",
      rules: [
        {
          name: "Game in notrump",
          call: "3NT",
          shows: "10-19 hcp, stopper y",
          needs: "3+ hcp y, 0-17 hcp or 5+ hcp y; 0-14 hcp, 4+ y",
          force: "signoff",
          says: "My strength is opposite your short suit.",
        },
        {
          name: "Slam try",
          call: "4m",
          shows: "15+ hcp",
          force: "game",
          agrees: "m",
          says: "Little is wasted opposite your short suit.",
        },
        {
          name: "Game in a minor",
          call: "5m",
          shows: "10-14 hcp",
          force: "signoff",
          agrees: "m",
          says: "A minimum, with too little in {y} for notrump.",
        },
      ],
    },
  ],
};

/** These come before the ace-ask, which would leave responder no say. */
export const SPLINTERS_AFTER_TWO_LEVEL: Chapter = {
  title: "Splinters after a two-level response",
  sections: [
    {
      title: "Opener's splinter after a response of 2H",
      after: "1S - 2H(natural) -",
      rules: [
        {
          name: "Splinter",
          id: "short-suit",
          call: "4m",
          shows: "4+ H, 0-1 m, 16+ support H",
          needs: "0-1 hcp m or ace m, 0-18 hcp",
          force: "game",
          artificial: true,
          agrees: "H",
          says: "A raise to game in hearts, with a singleton or void in {m}.",
        },
      ],
    },
    {
      title: "Opener's splinter after two of a minor",
      after: "1x - 2y(natural)(forcing) -",
      if: "not major y, x > y",
      rules: [
        {
          name: "Splinter",
          id: "minor-splinter",
          call: "^z",
          // Without a game force, a jump in a lower suit at the three level is natural.
          if: "game forced or 4 level or z > x",
          shows: "4+ y, 0-1 z, 14+ hcp",
          needs: "0-1 hcp z or ace z, 0-5 x, 0-18 hcp, 15+ hcp or 5+ y, 0-3 H or 0-4 S",
          force: "game",
          artificial: true,
          agrees: "y",
          says: "Good support for {y} and more than a minimum, with a singleton or void in {z}.",
        },
      ],
    },
    {
      title: "After opener's splinter in support of a minor",
      after: "1x - 2y - ?z[minor-splinter] -|X",
      rules: [
        {
          name: "Game in a major",
          call: "4x",
          if: "major x",
          shows: "8+ fit x, 0-14 hcp",
          needs: "2+ hcp z or 0-12 hcp",
          agrees: "x",
          says: "Support for {x}, and no great hope of a slam.",
        },
        {
          name: "Game in notrump",
          call: "3NT",
          shows: "0-16 hcp, stopper z",
          needs: "3+ hcp z",
          force: "signoff",
          says: "My strength is opposite your short suit.",
        },
        {
          name: "Slam try",
          call: "4y",
          shows: "12+ hcp",
          needs: "0-1 hcp z or ace z or 15+ hcp",
          force: "game",
          agrees: "y",
          says: "Little is wasted opposite your short suit.",
        },
        {
          name: "Game in a minor",
          call: "5y",
          shows: "0-14 hcp",
          force: "signoff",
          agrees: "y",
          says: "A minimum, which is not suited to notrump.",
        },
      ],
    },
  ],
};
