import type { Convention } from "../convention.ts";

/** A passed hand's 1NT is still natural, and so is one in competition. */
export const FORCING_NOTRUMP: Convention = {
  title: "Forcing 1NT",
  sections: [],
  precedes: {
    "pass-of-one-notrump": [
      {
        name: "Second suit",
        call: "2m",
        if: "forced",
        shows: "12-19 points, 10-18 hcp, 3+ m",
        says: "My longer minor, which may have only three cards, since I may not pass.",
      },
      {
        name: "Second suit",
        call: "2C",
        if: "forced, S > x",
        shows: "10-16 hcp, 4 S, 2 C",
        says: "With four spades and too little to reverse, I have only two clubs.",
      },
    ],
  },
  replaces: {
    "major-limit-raise": [
      {
        name: "Limit raise",
        call: "3x",
        if: "major x, not passed hand",
        shows: "4+ x, 10-12 support x",
        force: "invite",
        agrees: "x",
        says: "Four-card support for {x}, and nearly enough for game.",
      },
      {
        name: "Limit raise",
        call: "3x",
        if: "major x, passed hand",
        shows: "3+ x, 10-12 support x",
        force: "invite",
        agrees: "x",
        says: "Support for {x}, and nearly enough for game.",
      },
      {
        name: "Forcing notrump",
        call: "1NT",
        if: "major x, not passed hand",
        shows: "6-12 hcp, 3 x",
        needs: "10-12 support x, 0-3 S",
        force: "round",
        says: "Opener must bid again. With three {x} and nearly enough for game, I raise next time.",
      },
    ],
    "one-notrump-over-major": [
      {
        name: "Forcing notrump",
        call: "1NT",
        if: "major x, not passed hand",
        shows: "6-12 hcp, 0-3 x",
        force: "round",
        says: "Too little to force to game. Opener must bid again.",
      },
    ],
  },
};
