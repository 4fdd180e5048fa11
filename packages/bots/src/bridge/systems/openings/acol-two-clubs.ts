import type { Convention } from "../convention.ts";

/** In Acol only the 2NT rebid may be passed short of game, and responder's second negative is 2NT. */
export const ACOL_TWO_CLUBS: Convention = {
  title: "The Acol two clubs",
  sections: [],
  replaces: {
    "two-clubs-suit": [
      {
        name: "Strong suit",
        call: "_x",
        shows: "5+ x, 22+ playing x",
        force: "game",
        says: "My real suit. We are going to game.",
      },
    ],
    "second-negative": [
      {
        name: "Second negative",
        call: "2NT",
        shows: "0-4 hcp",
        force: "round",
        artificial: true,
        says: "A very weak hand, of any shape.",
      },
      {
        name: "New suit",
        call: "3C",
        if: "major x",
        shows: "5+ C, 5+ hcp",
        force: "game",
        says: "Five or more clubs, and some values.",
      },
    ],
    "two-clubs-notrump": [
      {
        name: "Notrump",
        call: "3NT",
        if: "2 contract level",
        shows: "5-8 hcp",
        says: "Some values, but no support and no suit to show.",
      },
    ],
    "rebid-after-second-negative": [
      { name: "Rebid", call: "3M", shows: "6+ M", says: "Six or more {M}." },
    ],
  },
};
