import type { Chapter, Rule } from "../../bidding/system.ts";

const ONE_LEVEL: Rule = {
  name: "Overcall",
  call: "1y",
  if: "not theirs y",
  shows: "5+ y, 8-17 hcp",
  needs: "good y or 10+ hcp or 6+ y, 1+ honours y or 12+ hcp",
  says: "Five or more {y}, and not necessarily an opening hand.",
};

const TWO_LEVEL_MAJOR: Rule = {
  name: "Overcall",
  call: "_y",
  if: "major y, not theirs y, 2 level",
  shows: "5+ y, 9-17 hcp, 11+ points",
  needs: "6+ y; good y, 11+ hcp or 5+ second; 2+ honours y, 13+ hcp",
  says: "A good suit of five or more {y}, and about an opening hand.",
};

const TWO_LEVEL_MINOR: Rule = {
  ...TWO_LEVEL_MAJOR,
  if: "not major y, not theirs y, 2 level",
  needs:
    "6+ y, good y or 11+ hcp, 0-3 theirs or 14+ hcp; good y, 12+ hcp, 0-3 theirs; 2+ honours y, 14+ hcp; 7+ y",
};

/** Vulnerable, a five-card suit needs a better hand. */
const TWO_LEVEL_MAJORS: readonly Rule[] = [
  { ...TWO_LEVEL_MAJOR, if: `${TWO_LEVEL_MAJOR.if}, not vulnerable` },
  {
    ...TWO_LEVEL_MAJOR,
    if: `${TWO_LEVEL_MAJOR.if}, vulnerable`,
    needs: "6+ y; good y, 13+ hcp or 5+ second; 2+ honours y, 14+ hcp",
  },
];

const WEAK_JUMPS: readonly Rule[] = [
  {
    name: "Pre-emptive overcall",
    call: "4y",
    if: "not theirs y",
    shows: "8+ y, 4-10 hcp",
    needs: "2+ honours y",
    says: "Eight {y} and little else, to take away their room.",
  },
  {
    name: "Weak jump overcall",
    call: "3y",
    if: "not theirs y",
    shows: "7+ y, 5-10 hcp",
    needs: "good y, 0-9 hcp",
    says: "Like an opening bid of three: a long suit and a weak hand.",
  },
  {
    name: "Weak jump overcall",
    call: "^y",
    if: "not theirs y, 2 level",
    shows: "6+ y, 5-10 hcp",
    needs: "good y, 0-3 theirs",
    says: "Like a weak two: six good {y} and less than an opening hand.",
  },
  {
    name: "Weak jump overcall",
    call: "^y",
    if: "not theirs y, 3 level, not vulnerable",
    shows: "6+ y, 5-10 hcp",
    needs: "good y, 0-3 theirs, 0-9 hcp, 7+ hcp",
    says: "A good long suit and a weak hand, to take away their room.",
  },
];

export const OVERCALLS: Chapter = {
  title: "Overcalls",
  sections: [
    {
      title: "Over their opening bid of one",
      after: "1x",
      rules: [
        {
          name: "Notrump overcall",
          call: "1NT",
          shows: "15-18 hcp, balanced, stoppers",
          needs: "3+ x or 18+ hcp; 0-4 H, 0-4 S",
          says: "Like a 1NT opening, with their suit stopped.",
        },
        {
          name: "Three notrump overcall",
          call: "3NT",
          shows: "7+ m, 3 tops m, stoppers, 14-19 hcp",
          needs: "1+ short",
          force: "signoff",
          says: "Solid {m} and their suit stopped: I hope to run nine tricks.",
        },
        {
          name: "Takeout double",
          call: "X",
          if: "passed hand",
          shows: "9-11 hcp, 3+ unbid, 0-2 x",
          needs: "0-1 x or 10+ hcp, 0-4 H, 0-4 S, 0-5 long, 4 H or 4 S",
          force: "takeout",
          says: "Nearly an opening bid, with support for the other suits.",
        },
        ...WEAK_JUMPS,
        { ...ONE_LEVEL, if: "major y" },
        ...TWO_LEVEL_MAJORS,
        {
          name: "Takeout double",
          call: "X",
          shows: "11+ hcp, 3+ unbid, 0-2 x; 14+ hcp, 3+ unbid, 0-3 x",
          needs: "0-5 long, 0-2 x or 4+ H or 4+ S",
          force: "takeout",
          says: "Pick a suit: I have an opening hand with support for the others, or a very strong hand.",
        },
        { ...ONE_LEVEL, if: "not major y" },
        TWO_LEVEL_MINOR,
        {
          name: "Takeout double",
          call: "X",
          shows: "18+ hcp",
          force: "takeout",
          says: "Too strong for an overcall. I will bid again.",
        },
        {
          name: "Pass",
          call: "P",
          shows: "0-17 hcp",
          says: "No good suit to bid, and the wrong hand for a double.",
        },
      ],
    },
    {
      title: "When both opponents have bid",
      after: ["1x - 1?", "1x - 2?"],
      rules: [
        {
          name: "Notrump overcall",
          call: "1NT",
          shows: "15-18 hcp, balanced, stoppers",
          says: "Like a 1NT opening, with both their suits stopped.",
        },
        {
          name: "Takeout double",
          call: "X",
          if: "1 contract level, theirs y",
          shows: "10+ hcp, 5+ unbid",
          force: "takeout",
          says: "Pick one of the unbid suits, or else I have a very strong hand.",
        },
        {
          name: "Takeout double",
          call: "X",
          if: "passed hand, theirs y, 1 contract level",
          shows: "9-11 hcp, 4+ unbid",
          needs: "0-4 H, 0-4 S",
          force: "takeout",
          says: "Nearly an opening bid, with both the other suits.",
        },
        {
          name: "Takeout double",
          call: "X",
          if: "passed hand, contract in x or contract in NT",
          shows: "9-11 hcp, 3+ unbid, 0-1 x",
          needs: "0-4 H, 0-4 S",
          force: "takeout",
          says: "Nearly an opening bid, with support for the other suits.",
        },
        ...WEAK_JUMPS.filter(({ call }) => call !== "3y"),
        {
          name: "Weak jump overcall",
          call: "3y",
          if: "not theirs y, 1 contract level or y > z, contract in z or contract in NT",
          shows: "7+ y, 5-10 hcp",
          needs: "good y",
          says: "Like an opening bid of three: a long suit and a weak hand.",
        },
        ONE_LEVEL,
        ...TWO_LEVEL_MAJORS,
        {
          name: "Takeout double",
          call: "X",
          if: "theirs y",
          shows: "12+ hcp, 4+ unbid",
          force: "takeout",
          says: "Pick one of the unbid suits, or else I have a very strong hand.",
        },
        {
          name: "Takeout double",
          call: "X",
          if: "contract in x or contract in NT",
          shows: "12+ hcp, 3+ unbid, 0-2 x",
          needs: "0-5 long, 0-1 x or 13+ hcp",
          force: "takeout",
          says: "Pick a suit: I am short in {x}, or else very strong.",
        },
        TWO_LEVEL_MINOR,
        {
          name: "Overcall",
          call: "2y",
          if: "not theirs y, contract in NT",
          shows: "5+ y, 10-17 hcp",
          needs: "good y, 11+ hcp or 6+ y, 0-2 x",
          says: "A good suit of five or more {y}, and about an opening hand.",
        },
        {
          name: "Overcall",
          call: "_y",
          if: "not theirs y, 3 level",
          shows: "6+ y, 11-17 hcp, 13+ points",
          needs: "good y",
          says: "A good long suit and an opening hand.",
        },
        {
          name: "Takeout double",
          call: "X",
          shows: "18+ hcp",
          force: "takeout",
          says: "Too strong for an overcall. I will bid again.",
        },
        {
          name: "Pass",
          call: "P",
          shows: "0-17 hcp",
          says: "No good suit to bid, and the wrong hand for a double.",
        },
      ],
    },
    {
      title: "When they double our notrump overcall",
      after: "... 1NT[Notrump overcall]|1NT[Balancing notrump] X",
      rules: [
        {
          name: "Escape",
          call: "2y",
          if: "not theirs y",
          shows: "5+ y, 0-6 hcp",
          force: "signoff",
          says: "A weak hand with a long suit, which is safer than 1NT doubled.",
        },
      ],
    },
  ],
};
