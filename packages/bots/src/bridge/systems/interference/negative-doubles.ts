import type { Convention } from "../convention.ts";

const ONE_MAJOR = "major z, major x or major y";
const FOUR_CARDS = "Four {z}, or more in a hand too weak to bid them.";

export const NEGATIVE_DOUBLES: Convention = {
  title: "Negative doubles",
  sections: [],
  replaces: {
    "penalty-double-of-overcall": [
      {
        name: "Penalty pass",
        call: "P",
        if: "1 contract level",
        needs: "6+ y, good y",
        says: "Waiting for partner to reopen with a double.",
      },
      {
        name: "Penalty pass",
        call: "P",
        if: "2 contract level",
        needs: "5+ y, good y",
        says: "Waiting for partner to reopen with a double.",
      },
      {
        name: "Negative double",
        call: "X",
        if: "1 contract level, not major x, not major y",
        shows: "4+ H, 4+ S, 6+ hcp",
        needs: "0-5 H, 0-5 S, 4 H or 4 S",
        force: "takeout",
        says: "Both majors.",
      },
    ],
    "spade-over-heart": [
      {
        name: "New suit",
        call: "1z",
        if: "major y",
        shows: "5+ z, 6+ hcp",
        force: "round",
        says: "Five or more {z}, since with four I would double.",
      },
    ],
  },
  precedes: {
    "notrump-game-over-overcall": [
      {
        name: "Negative double",
        call: "X",
        if: `${ONE_MAJOR}, 1 contract level`,
        shows: "4+ z, 6+ hcp",
        force: "takeout",
        says: FOUR_CARDS,
      },
      {
        name: "Negative double",
        call: "X",
        if: `${ONE_MAJOR}, 2 contract level, z > y`,
        shows: "4+ z, 7+ hcp, 8+ points",
        force: "takeout",
        says: FOUR_CARDS,
      },
      {
        name: "Negative double",
        call: "X",
        if: `${ONE_MAJOR}, 2 contract level, y > z`,
        shows: "4+ z, 8+ hcp, 9+ points",
        force: "takeout",
        says: FOUR_CARDS,
      },
      {
        name: "Negative double",
        call: "X",
        if: "not major x, not major y, 2 contract level",
        shows: "4+ H or 4+ S, 8+ hcp",
        needs: "3+ H, 3+ S; 10+ hcp; 4+ x; 6+ M",
        force: "takeout",
        says: "One major at least, and somewhere to go if partner bids the other.",
      },
      {
        name: "Negative double",
        call: "X",
        if: "major x, major y, 1-2 contract level",
        shows: "4+ C, 4+ D, 8+ hcp",
        needs: "not stopper y or 0-1 short, 0-4 long or 0-10 hcp",
        force: "takeout",
        says: "Both minors.",
      },
    ],
  },
};

export const HIGH_NEGATIVE_DOUBLES: Convention = {
  title: "Negative doubles at the three level",
  sections: [],
  replaces: { "penalty-double-of-pre-empt": [] },
  precedes: {
    "notrump-game-over-overcall": [
      {
        name: "Negative double",
        call: "X",
        if: `${ONE_MAJOR}, 3 contract level`,
        shows: "4+ z, 9+ hcp",
        needs: "10+ hcp or 0-1 y, 0-3 y, 0-12 hcp or not stopper y",
        force: "takeout",
        says: FOUR_CARDS,
      },
      {
        name: "Negative double",
        call: "X",
        if: "not major x, not major y, 3 contract level",
        shows: "4+ H or 4+ S, 9+ hcp",
        needs: "3+ H, 3+ S, 10+ hcp or 0-1 y; 12+ hcp, not stopper y",
        force: "takeout",
        says: "One major at least, and somewhere to go if partner bids the other.",
      },
      {
        name: "Negative double",
        call: "X",
        if: "major x, major y, 3 contract level",
        shows: "3+ C, 3+ D, 11+ hcp",
        needs: "not stopper y",
        force: "takeout",
        says: "A good hand with both minors, and no stopper in {y}.",
      },
    ],
  },
};
