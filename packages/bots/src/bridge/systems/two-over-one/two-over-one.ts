import type { Convention } from "../convention.ts";
import { hcpOf, type NotrumpLadder } from "../rebids/notrump-ladder.ts";
import { FORCING_MINOR_RAISE } from "../responses/forcing-minor-raise.ts";

const balancedRebid = ({ cheapest, jump }: NotrumpLadder): string =>
  cheapest.max + 1 === jump.min
    ? `${cheapest.min}-19 hcp`
    : `${hcpOf(cheapest)} or ${jump.min}-19 hcp`;

/** A passed hand's two-level response is still only invitational, and so is one in competition. */
export const twoOverOne = (ladder: NotrumpLadder): Convention => ({
  title: "Two over one",
  replaces: {
    "long-suit-at-two": [
      {
        name: "Two over one",
        call: "2m",
        if: "x > m, not passed hand",
        shows: "12+ hcp, 5+ m",
        needs: "m > S, m > H",
        force: "game",
        says: "Long {m}, and enough for game.",
      },
      {
        name: "Two over one",
        call: "2H",
        if: "x > H, not passed hand",
        shows: "12+ hcp, 5+ H",
        force: "game",
        says: "Five or more hearts, and enough for game.",
      },
    ],
    "notrump-over-minor": [
      {
        name: "Two notrump response",
        id: "notrump-over-minor",
        call: "2NT",
        if: "not major x, not passed hand",
        shows: "11-12 hcp, semibalanced, 0-3 H, 0-3 S",
        needs: "0-4 x, 0-4 D",
        force: "invite",
        says: "Nearly enough for game, with no four-card major.",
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
    "three-notrump-over-major": [
      {
        name: "Three notrump response",
        call: "3NT",
        if: "major x",
        shows: "13-15 hcp, balanced, 2-3 x",
        only: "reading",
        says: "A balanced opening hand, with no thought of a slam.",
      },
    ],
    "flat-three-notrump": [],
    "minor-at-two": [
      {
        name: "Two over one",
        call: "2m",
        if: "x > m, not passed hand",
        shows: "12+ hcp, 4+ m",
        needs: "13+ points or 3+ x",
        force: "game",
        says: "Four or more {m}, and enough for game.",
      },
    ],
    "delayed-game-raise": [
      {
        name: "Limit raise",
        id: "delayed-game-raise",
        call: "3x",
        if: "major x, not passed hand",
        shows: "4+ x, 11 hcp",
        force: "invite",
        agrees: "x",
        says: "Support for {x}, and nearly enough for game.",
      },
      {
        name: "Two over one",
        id: "delayed-game-raise",
        call: "2m",
        if: "major x, not passed hand",
        shows: "12+ hcp, 3+ m",
        needs: "4+ x",
        force: "game",
        says: "Too strong to raise {x}, so I force to game first.",
      },
    ],
    "flat-game-raise": [
      {
        name: "Two over one",
        call: "2C",
        if: "x > H, not passed hand",
        shows: "13+ hcp, 3 C",
        force: "game",
        says: "Enough for game, with no longer suit that I may bid.",
      },
    ],
    "one-notrump-over-major": [
      {
        name: "One notrump response",
        id: "one-notrump-over-major",
        call: "1NT",
        if: "major x, not passed hand",
        shows: "6-12 hcp, 0-3 x",
        says: "Too little to force to game, with no suit to show at the one level.",
      },
    ],
    "one-notrump-over-minor": [
      {
        name: "One notrump response",
        call: "1NT",
        if: "not major x, not passed hand",
        shows: "6-11 hcp, 0-3 H, 0-3 S",
        needs: "0-10 hcp or 5+ C",
        says: "No four-card major, and too little for the two level.",
      },
    ],
    "three-notrump-with-fit": [FORCING_MINOR_RAISE],
    "clubs-before-raising": [
      {
        name: "Two over one",
        id: "clubs-before-raising",
        call: "2C",
        if: "x > C, not major x, not passed hand",
        shows: "13+ hcp, 3 C, 4+ x",
        force: "game",
        says: "Too strong to raise {x}, so I force to game first.",
      },
    ],
  },
  sections: [
    {
      title: "Opener's rebid in a game force",
      after: "1x - 2y[Two over one] -",
      rules: [
        {
          name: "Raise to game",
          call: "4y",
          if: "major y",
          shows: "3+ y, 11-13 support y",
          agrees: "y",
          says: "Support for {y} and a minimum: going straight to game denies any more.",
        },
        {
          name: "Raise",
          call: "3y",
          if: "major y",
          shows: "3+ y, 14+ support y",
          force: "game",
          agrees: "y",
          says: "Support for {y}, with room left to try for a slam.",
        },
        {
          name: "Jump rebid",
          call: "3x",
          shows: "15+ hcp, 6+ x, good x",
          needs: "4+ honours x or 3 tops x, 0-4 second",
          force: "game",
          says: "Extra strength, and a suit that needs no support.",
        },
        {
          name: "Second suit",
          call: "2H",
          if: "x > H",
          shows: "4+ H, 5+ x",
          force: "game",
          says: "Four or more hearts, with any strength.",
        },
        {
          name: "Two notrump rebid",
          call: "2NT",
          shows: `${balancedRebid(ladder)}, balanced`,
          needs: "guards or 0-4 x or 15+ hcp",
          force: "game",
          says: "A balanced hand outside the range for opening 1NT.",
        },
        {
          name: "Second suit",
          call: "2M",
          if: "not major x",
          shows: "4+ M, 4+ x",
          force: "game",
          says: "A second suit, with any strength.",
        },
        {
          name: "Second suit",
          call: "2z",
          if: "major x",
          shows: "4+ z, 5+ x",
          needs: "0-5 x or 5+ z or 14+ hcp or 4+ S",
          force: "game",
          says: "A second suit, with any strength.",
        },
        {
          name: "Raise",
          call: "3y",
          if: "not major y",
          shows: "4+ y",
          needs: "0-5 x or 5+ y",
          force: "game",
          agrees: "y",
          says: "Four-card support for {y}.",
        },
        {
          name: "High reverse",
          call: "3z",
          if: "y > z, x > z",
          shows: "15+ points, 4+ z, 5+ x",
          needs: "15+ hcp or 5+ z, 0-5 x or 5+ z",
          force: "game",
          says: "A second suit, and extra strength.",
        },
        {
          name: "Simple rebid",
          call: "2x",
          shows: "5+ x",
          force: "game",
          says: "Nothing else to show yet. It does not promise a sixth card.",
        },
      ],
    },
  ],
});
