import type { Convention } from "../convention.ts";
import { FORCING_MINOR_RAISE } from "../responses/forcing-minor-raise.ts";

/** A major may have only four cards, raises and notrump are limit bids, and the two level needs less. */
export const ACOL_RESPONSES: Convention = {
  title: "Acol responses",
  sections: [],
  replaces: {
    "flat-three-notrump": [],
    "major-single-raise": [
      {
        name: "Single raise",
        id: "major-single-raise",
        call: "2x",
        if: "major x",
        shows: "3+ x, 6-10 support x",
        needs: "4+ x, 4+ hcp, 6-9 support x or 0-8 hcp or 3 short",
        agrees: "x",
        says: "A minimum response with four {x}, or with three and a short suit.",
      },
      {
        name: "Single raise",
        call: "2x",
        if: "major x",
        shows: "3 x, 6-10 support x",
        needs: "6-9 hcp, 0-3 S, 0-2 short",
        agrees: "x",
        says: "Three {x} and a short suit, which is better for a raise than for 1NT.",
      },
    ],
    "minor-single-raise": [
      {
        name: "Single raise",
        id: "minor-single-raise",
        call: "2x",
        if: "not major x",
        shows: "4+ x, 6-10 hcp, 0-3 H, 0-3 S",
        needs: "0-2 short or 0-7 hcp",
        agrees: "x",
        says: "Support for {x}, no four-card major, and a minimum response.",
      },
    ],
    "major-limit-raise": [
      {
        name: "Limit raise",
        call: "3x",
        if: "major x",
        shows: "4+ x, 10-12 support x",
        force: "invite",
        agrees: "x",
        says: "Four-card support for {x}, and nearly enough for game.",
      },
    ],
    "shapely-limit-raise": [
      {
        name: "Raise to game",
        call: "4x",
        if: "major x",
        shows: "4+ x, 8-10 hcp, 13+ support x",
        agrees: "x",
        says: "My shape makes the hand worth a game.",
      },
    ],
    "long-suit-at-two": [
      {
        name: "New suit",
        call: "2m",
        if: "x > m, not passed hand",
        shows: "9+ hcp, 5+ m",
        needs: "12+ hcp, m > S, m > H",
        force: "round",
        says: "Long {m}, and enough for the two level. Opener must bid again.",
      },
      {
        name: "New suit",
        call: "2H",
        if: "x > H, not passed hand",
        shows: "9+ hcp, 5+ H",
        force: "round",
        says: "Five or more hearts, and enough for the two level.",
      },
    ],
    "notrump-over-minor": [
      {
        name: "Two notrump response",
        id: "notrump-over-minor",
        call: "2NT",
        if: "not major x, not passed hand",
        shows: "10-12 hcp, balanced, 0-3 H, 0-3 S",
        needs: "0-4 x, 0-3 x or guards, 0-4 D, 11+ hcp or 3 short",
        force: "invite",
        says: "A balanced hand with no four-card major, and nearly enough for game.",
      },
      {
        name: "Three notrump response",
        call: "3NT",
        if: "not major x",
        shows: "13-15 hcp, balanced, 0-3 H, 0-3 S",
        needs: "0-4 D or x >= D",
        says: "A balanced opening hand with no four-card major.",
      },
    ],
    "two-notrump-over-major": [
      {
        name: "Two notrump response",
        id: "two-notrump-over-major",
        call: "2NT",
        if: "major x, not passed hand",
        shows: "10-12 hcp, balanced, 2-3 x",
        needs: "3 short, 4 H",
        force: "invite",
        says: "A flat hand with nearly enough for game.",
      },
    ],
    "three-notrump-over-major": [
      {
        name: "Three notrump response",
        call: "3NT",
        if: "major x",
        shows: "13-15 hcp, balanced, 2-3 x",
        needs: "3 short, 4 H",
        says: "A flat opening hand.",
      },
    ],
    "minor-at-two": [
      {
        name: "New suit",
        call: "2m",
        if: "x > m, not passed hand",
        shows: "9+ hcp, 4+ m",
        needs: "10+ points",
        force: "round",
        says: "Four or more {m}, and enough for the two level.",
      },
    ],
    "flat-game-raise": [
      {
        name: "New suit",
        call: "2C",
        if: "x > H, not passed hand",
        shows: "10+ hcp, 3 C",
        force: "round",
        says: "Too strong for 1NT, with no longer suit that I may bid.",
      },
    ],
    "one-notrump-over-major": [
      {
        name: "One notrump response",
        call: "1NT",
        if: "major x, not passed hand",
        shows: "6-9 hcp, 0-3 x",
        says: "A minimum response with no raise to make, and no suit to show at the one level.",
      },
    ],
    "clubs-before-raising": [
      {
        name: "New suit",
        id: "clubs-before-raising",
        call: "2C",
        if: "x > C, not major x, not passed hand",
        shows: "13+ hcp, 3 C, 4+ x",
        force: "round",
        says: "Too strong to raise {x}, so I bid another suit first.",
      },
    ],
    "three-notrump-with-fit": [FORCING_MINOR_RAISE],
    "rebid-after-two-level": [
      {
        name: "Second suit",
        call: "2z",
        if: "unbid z, x > z, major x",
        shows: "12-19 points, 4+ z, 4 x, 0-1 y",
        force: "round",
        says: "Three suits, none of them yours. Responder must bid again.",
      },

      {
        name: "Simple rebid",
        call: "_x",
        shows: "12-17 points, 10-15 hcp, 5+ x",
        says: "A minimum with no other suit that I can afford to show. Responder may pass.",
      },
      {
        name: "Jump rebid",
        call: "3x",
        if: "x > y",
        shows: "16+ hcp, 6+ x",
        force: "game",
        says: "A long suit, and enough for game.",
      },
    ],
    "jump-preference-after-two-level": [
      {
        name: "Raise to game",
        call: "4x",
        if: "major x",
        shows: "3+ x, 13-17 support x",
        agrees: "x",
        says: "Support for {x}, and enough for game.",
      },
      {
        name: "Jump preference",
        call: "3x",
        if: "major x",
        shows: "3+ x, 10-12 support x",
        force: "invite",
        agrees: "x",
        says: "Three {x}, and nearly enough for game.",
      },
    ],
  },
};
