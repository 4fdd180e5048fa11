import type { Convention } from "../convention.ts";
import { OPENS, WORTH_TWO_CLUBS } from "./openings.ts";

const OPENING_VALUES = "12+ points, 10-22 hcp";

/**
 * Standard English opens the higher of two four-card suits, but hearts before spades. With 4-4-4-1 it
 * opens the suit below a red singleton, and the middle suit with a black one.
 */
export const ACOL_OPENINGS: Convention = {
  title: "Acol openings",
  sections: [],
  replaces: {
    "two-notrump-opening": [
      {
        name: "Two notrump opening",
        id: "two-notrump-opening",
        call: "2NT",
        shows: "20-22 hcp, balanced",
        says: "A strong balanced hand.",
      },
    ],
    "strong-two-clubs": [
      {
        name: "Strong two clubs",
        id: "strong-two-clubs",
        call: "2C",
        shows: "23+ hcp; 19+ hcp, 9+ tricks; 20+ hcp, 23+ points",
        needs: `22+ hcp; ${WORTH_TWO_CLUBS}`,
        force: "round",
        artificial: true,
        says: "23 points or more, or game in my own hand. It says nothing about clubs.",
      },
    ],
    "one-of-a-major": [
      {
        name: "One of a major",
        id: "one-of-a-major",
        call: "1M",
        shows: `4+ M, ${OPENING_VALUES}`,
        needs: `${OPENS}, longest M, 5+ M or balanced or 1 C`,
        says: "An opening hand with four or more {M}, and no longer suit.",
      },
    ],
    "one-diamond": [
      {
        name: "One diamond",
        id: "one-diamond",
        call: "1D",
        shows: `4+ D, ${OPENING_VALUES}`,
        needs: `${OPENS}, longest D`,
        says: "An opening hand with four or more diamonds, and no longer suit.",
      },
    ],
    "one-club": [
      {
        name: "One club",
        id: "one-club",
        call: "1C",
        shows: `4+ C, ${OPENING_VALUES}`,
        needs: `${OPENS}, longest C`,
        says: "An opening hand with four or more clubs, and no longer suit.",
      },
    ],
    "flat-opening": [
      {
        name: "Light opening",
        call: "1x",
        if: "3-4 seat",
        shows: "4+ x, 12+ points, 12 hcp",
        needs: "longest x",
        says: "A flat twelve points, which is enough once partner has passed.",
      },
    ],
  },
};
