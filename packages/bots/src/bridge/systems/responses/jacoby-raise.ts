import type { BaseSystem } from "@parlor/core/bridge";
import type { Chapter, Rule } from "../../bidding/system.ts";
import type { Convention } from "../convention.ts";

const FLAT_RAISE: Rule = {
  name: "Jacoby 2NT",
  call: "2NT",
  if: "major x, not passed hand",
  shows: "3 x, 13+ hcp, balanced",
  needs: "3 short, 4 H, 0-14 hcp or 18+ hcp; 3 short, 19+ hcp, 0-3 S",
  force: "game",
  artificial: true,
  agrees: "x",
  says: "A raise to game or beyond in {x}, from a flat hand with no suit to bid first.",
};

/** SAYC also raises this way with three trumps and no suit to bid, where the other systems bid 2C. */
export const jacobyResponse = (base: BaseSystem): Convention => ({
  title: "Jacoby 2NT",
  sections: [],
  precedes: {
    "major-single-raise": [
      {
        name: "Jacoby 2NT",
        call: "2NT",
        if: "major x, not passed hand",
        shows: "4+ x, 13+ support x",
        needs: "11+ hcp",
        force: "game",
        artificial: true,
        agrees: "x",
        says: "A raise to game or beyond in {x}, which asks for a short suit.",
      },
      ...(base === "sayc" ? [FLAT_RAISE] : []),
    ],
  },
  replaces: {
    "two-notrump-over-major": [],
    "delayed-game-raise": [],
    ...(base === "sayc" && { "flat-game-raise": [] }),
  },
});

export const AFTER_JACOBY: Chapter = {
  title: "Jacoby 2NT",
  sections: [
    {
      title: "Answering Jacoby 2NT",
      after: "1M - 2NT[Jacoby 2NT] -|X",
      rules: [
        {
          name: "Second suit",
          call: "4y",
          if: "M > y",
          shows: "5+ y, 5+ M, 14+ playing M",
          needs: "good y",
          force: "game",
          agrees: "M",
          says: "A good five-card side suit.",
        },
        {
          name: "Short suit",
          id: "short-suit",
          call: "3y",
          shows: "0-1 y",
          force: "game",
          artificial: true,
          agrees: "M",
          says: "A singleton or void in {y}.",
        },
        {
          name: "Strong rebid",
          call: "3M",
          shows: "18+ points, 2+ short",
          force: "game",
          agrees: "M",
          says: "A strong hand with no short suit.",
        },
        {
          name: "Medium rebid",
          call: "3NT",
          shows: "15-17 points, 2+ short",
          needs: "14+ hcp",
          force: "game",
          artificial: true,
          agrees: "M",
          says: "More than a minimum, with no short suit.",
        },
        {
          name: "Minimum rebid",
          call: "4M",
          shows: "12-15 points, 2+ short",
          agrees: "M",
          says: "A minimum with no short suit.",
        },
      ],
    },
    {
      title: "After opener's other answers",
      after: "1M - 2NT[Jacoby 2NT] -|X 3M|3NT|4y -",
      rules: [
        {
          name: "Sign-off",
          call: "4M",
          shows: "13-15 support M",
          needs: "0-29 combined M",
          agrees: "M",
          says: "Nothing to spare for a slam.",
        },
      ],
    },
  ],
};
