import type { Rule } from "../../bidding/system.ts";
import type { Convention } from "../convention.ts";
import { hcpOf, type NotrumpLadder } from "../rebids/notrump-ladder.ts";

const INVERTED_RAISE: Rule = {
  name: "Inverted raise",
  call: "2x",
  if: "not major x, not passed hand",
  shows: "4+ x, 10+ hcp, 0-3 H, 0-3 S",
  force: "round",
  agrees: "x",
  says: "A strong raise with no four-card major. Opener must bid again.",
};

/** A passed hand still raises in the natural way, and so does anyone in competition. */
export const invertedMinors = ({ cheapest, jump, isStrong }: NotrumpLadder): Convention => ({
  title: "Inverted minor raises",
  precedes: { "notrump-over-minor": [{ ...INVERTED_RAISE, needs: "5+ x" }] },
  replaces: {
    "minor-limit-raise": [
      { ...INVERTED_RAISE, needs: "5+ x or 11+ hcp" },
      {
        name: "Limit raise",
        call: "3x",
        if: "not major x, passed hand",
        shows: "4+ x, 10-12 hcp, 0-3 H, 0-3 S",
        needs: "5+ x",
        force: "invite",
        agrees: "x",
        says: "Support for {x}, no four-card major, and nearly enough for game.",
      },
    ],
    "minor-single-raise": [
      {
        name: "Weak raise",
        call: "3x",
        if: "not major x, not passed hand",
        shows: "5+ x, 5-9 hcp, 0-3 H, 0-3 S",
        needs: "not balanced or 4+ hcp x",
        agrees: "x",
        says: "Long {x} and a weak hand, to take away their room.",
      },
      {
        name: "Single raise",
        call: "2x",
        if: "not major x, passed hand",
        shows: "4+ x, 6-10 hcp, 0-3 H, 0-3 S",
        needs: "5+ x or not balanced",
        agrees: "x",
        says: "Support for {x}, no four-card major, and a minimum response.",
      },
    ],
    "clubs-before-raising": [],
    "minor-game-raise": [],
    "three-notrump-with-fit": [],
  },
  sections: [
    {
      title: "After an inverted raise",
      after: "1m - 2m[Inverted raise] -|X",
      rules: [
        {
          name: "Two notrump rebid",
          call: "2NT",
          shows: `${hcpOf(cheapest)}, balanced`,
          ...(isStrong && { force: "game" }),
          says: "A balanced hand.",
        },
        {
          name: "Three notrump rebid",
          call: "3NT",
          shows: `${jump.min}-19 hcp, balanced`,
          says: "A strong balanced hand.",
        },
        {
          name: "Stopper",
          call: "2y",
          shows: "14+ hcp, stopper y",
          force: "game",
          says: "Enough for game, with {y} stopped for notrump.",
        },
        {
          name: "Stopper",
          call: "3C",
          if: "m > C",
          shows: "14+ hcp, stopper C",
          force: "game",
          says: "Enough for game, with clubs stopped but neither major.",
        },
        {
          name: "Minimum rebid",
          call: "3m",
          shows: "10-13 hcp, 4+ m",
          agrees: "m",
          says: "An unbalanced minimum. Responder may pass.",
        },
        {
          name: "Jump raise",
          call: "4m",
          shows: "14+ hcp, 5+ m",
          force: "game",
          agrees: "m",
          says: "Enough for game, with no stopper for notrump.",
        },
      ],
    },
    {
      title: "After opener's minimum",
      after: "1m - 2m[Inverted raise] -|X 2NT|3m -",
      if: "not game forced",
      rules: [
        {
          name: "Game in notrump",
          call: "3NT",
          if: "contract in NT",
          shows: "12-18 hcp",
          needs: "13+ points, balanced",
          says: "Enough for game, and we are both balanced.",
        },
        {
          name: "Stopper",
          call: "3y",
          shows: "13+ hcp, stopper y",
          needs: "0-1 short or not guards, 0-30 combined m",
          force: "game",
          says: "Enough for game, with {y} stopped and a weakness elsewhere.",
        },
        {
          name: "Game in notrump",
          call: "3NT",
          shows: "12-18 hcp",
          needs: "13+ points",
          says: "Enough for game, and nine tricks are easier than eleven.",
        },
        {
          name: "Sign-off",
          call: "3m",
          shows: "10-12 hcp, 5+ m",
          force: "signoff",
          agrees: "m",
          says: "A minimum that will play better in {m}.",
        },
        {
          name: "Pass",
          call: "P",
          shows: "10-12 hcp",
          says: "A minimum opposite a minimum.",
        },
      ],
    },
    {
      title: "Looking for stoppers",
      after: [
        "1m - 2m[Inverted raise] -|X [Stopper] -",
        "1m - 2m[Inverted raise] -|X * - [Stopper] -",
      ],
      rules: [
        {
          name: "Game in notrump",
          call: "3NT",
          shows: "10+ hcp, 0-30 combined, guards",
          says: "The other suits are stopped.",
        },
        {
          name: "Stopper",
          call: "_y",
          if: "unbid y, below 3NT",
          shows: "stopper y",
          needs: "0-30 combined m",
          force: "game",
          says: "I have {y} stopped, but not every suit.",
        },
        {
          name: "Return to the minor",
          call: "_m",
          if: "3-4 level",
          shows: "not guards",
          needs: "0-30 combined m",
          force: "game",
          agrees: "m",
          says: "I cannot stop the unbid suits.",
        },
      ],
    },
    {
      title: "After a weak raise",
      after: "1m - 3m[Weak raise] -",
      rules: [
        {
          name: "Game in notrump",
          call: "3NT",
          shows: "18-21 hcp",
          needs: "guards or balanced",
          force: "signoff",
          says: "With your long {m}, I hope for nine tricks.",
        },
        {
          name: "Game in a minor",
          call: "5m",
          shows: "20+ playing m, 4+ m",
          force: "signoff",
          agrees: "m",
          says: "Enough for eleven tricks, and the wrong shape for notrump.",
        },
        {
          name: "Pass",
          call: "P",
          says: "Game is out of reach opposite a weak hand.",
        },
      ],
    },
  ],
});
