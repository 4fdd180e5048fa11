import type { Chapter, Rule } from "../../bidding/system.ts";
import { LEAD_DIRECTING_DOUBLE } from "./late-entries.ts";

/** One opponent has opened and the other has answered, with the deal still anyone's. */
export const BOTH_HAVE_BID = ["1x - 1?", "1x - 2?"] as const;

const ONE_LEVEL: Rule = {
  name: "Overcall",
  call: "1y",
  if: "not theirs y",
  shows: "5+ y, 7-17 hcp, 8+ points",
  needs:
    "good y, 8+ hcp or 4+ second; 8+ hcp, 2+ honours y; 9+ hcp, 1+ honours y; 6+ y or 5+ second; 11+ hcp",
  says: "Five or more {y}, and not necessarily an opening hand.",
};

const TWO_LEVEL_MAJOR: Rule = {
  name: "Overcall",
  call: "_y",
  if: "major y, not theirs y, 2 level",
  shows: "5+ y, 8-17 hcp, 11+ points",
  needs: "6+ y; good y, 10+ hcp; 5+ second, 2+ honours y; 2+ honours y, 12+ hcp; 14+ hcp",
  says: "A good suit of five or more {y}, and about an opening hand.",
};

const TWO_LEVEL_MINOR: Rule = {
  name: "Overcall",
  call: "_y",
  if: "not major y, not theirs y, 2 level",
  shows: "5+ y, 8-17 hcp, 11+ points",
  needs:
    "6+ y, 9+ hcp, 2+ honours y or 11+ hcp; good y, 12+ hcp, 0-3 theirs; 2+ honours y, 14+ hcp; 7+ y; 5+ second, 2+ honours y, 11+ hcp",
  says: "A good suit of five or more {y}, and about an opening hand.",
};

/** Vulnerable, a five-card suit needs a better hand. */
const TWO_LEVEL_MAJORS: readonly Rule[] = [
  { ...TWO_LEVEL_MAJOR, if: `${TWO_LEVEL_MAJOR.if}, not vulnerable` },
  {
    ...TWO_LEVEL_MAJOR,
    if: `${TWO_LEVEL_MAJOR.if}, vulnerable`,
    needs: "6+ y; good y, 13+ hcp or 5+ second; 2+ honours y, 14+ hcp; 15+ hcp",
  },
];

const PRE_EMPTS: readonly Rule[] = [
  {
    name: "Pre-emptive overcall",
    id: "weak-overcall",
    call: "4y",
    if: "major y, not theirs y, 1+ jumps",
    shows: "7+ y, 4-13 hcp",
    needs: "8+ y, 2+ honours y; good y, 7+ tricks, 4+ second or 0-11 hcp",
    says: "Very long {y} and little defence, to take away their room.",
  },
  {
    name: "Pre-emptive overcall",
    id: "weak-overcall",
    call: "4y",
    if: "not major y, not theirs y, 1+ jumps",
    shows: "8+ y, 4-10 hcp",
    needs: "2+ honours y",
    says: "Eight {y} and little else, to take away their room.",
  },
  {
    name: "Pre-emptive overcall",
    id: "weak-overcall",
    call: "3y",
    if: "not theirs y, 2 jumps, not vulnerable",
    shows: "7+ y, 3-10 hcp",
    needs: "1+ honours y, 0-9 hcp",
    says: "Like an opening bid of three: a long suit and a weak hand.",
  },
  {
    name: "Pre-emptive overcall",
    id: "weak-overcall",
    call: "3y",
    if: "not theirs y, 2 jumps, vulnerable",
    shows: "7+ y, 3-10 hcp",
    needs: "2+ honours y, 0-9 hcp, 5+ hcp or 8+ y",
    says: "Like an opening bid of three: a long suit and a weak hand.",
  },
];

const TOO_STRONG: Rule = {
  name: "Takeout double",
  call: "X",
  if: "not contract is artificial",
  shows: "18+ hcp",
  force: "takeout",
  says: "Too strong for an overcall. I will bid again.",
};

export const NO_ENTRY: Rule = {
  name: "Pass",
  call: "P",
  shows: "0-17 hcp",
  says: "No good suit to bid, and the wrong hand for a double.",
};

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
          name: "Notrump overcall",
          id: "natural-jump-to-two-notrump",
          call: "2NT",
          shows: "20-22 hcp, balanced, stoppers",
          says: "Like a 2NT opening, with their suit stopped.",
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
        ...PRE_EMPTS,
        { ...ONE_LEVEL, if: "major y" },
        ...TWO_LEVEL_MAJORS,
        {
          name: "Takeout double",
          call: "X",
          shows: "10+ hcp, 3+ unbid, 0-2 x; 12+ hcp, 3+ unbid",
          needs:
            "0-5 long, 0-1 x, 11+ hcp or 4+ unbid; 0-5 long, 2 x, 11+ hcp; 3 x, 13+ hcp; 3 x, 4 M",
          force: "takeout",
          says: "Pick a suit: I have an opening hand with support for the others, or a very strong hand.",
        },
        {
          name: "Takeout double",
          call: "X",
          if: "not major x",
          shows: "12+ hcp, 4 H, 4 S, 2+ unbid",
          force: "takeout",
          says: "Pick a suit: I have an opening hand with both majors.",
        },
        {
          ...ONE_LEVEL,
          if: "not major y",
          needs: "good y, 8+ hcp; 6+ y, 8+ hcp; 10+ hcp, 1+ honours y; 12+ hcp",
        },
        TWO_LEVEL_MINOR,
        {
          name: "Takeout double",
          call: "X",
          shows: "15+ hcp, 2+ unbid, 0-3 x",
          needs: "3+ H, 3+ S; 17+ hcp",
          force: "takeout",
          says: "Pick a suit: my extra strength makes up for a doubleton.",
        },
        TOO_STRONG,
        NO_ENTRY,
      ],
    },
    {
      title: "When both opponents have bid",
      after: BOTH_HAVE_BID,
      if: "not they forced game",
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
          if: "passed hand, contract in x or contract in NT, not contract is artificial",
          shows: "9-11 hcp, 3+ unbid, 0-1 x",
          needs: "0-4 H, 0-4 S",
          force: "takeout",
          says: "Nearly an opening bid, with support for the other suits.",
        },
        ...PRE_EMPTS,
        ONE_LEVEL,
        ...TWO_LEVEL_MAJORS,
        {
          name: "Takeout double",
          call: "X",
          if: "theirs y, 1 contract level",
          shows: "11+ hcp, 4+ unbid; 15+ hcp, 3+ unbid",
          needs: "0-5 long",
          force: "takeout",
          says: "Pick one of the unbid suits, or else I have a very strong hand.",
        },
        {
          name: "Takeout double",
          call: "X",
          if: "theirs y, 2 contract level",
          shows: "12+ hcp, 4+ unbid",
          force: "takeout",
          says: "Pick one of the unbid suits, or else I have a very strong hand.",
        },
        {
          name: "Takeout double",
          call: "X",
          if: "contract in x or contract in NT, not contract is artificial",
          shows: "11+ hcp, 3+ unbid, 0-2 x; 15+ hcp, 3+ unbid",
          needs: "0-5 long, 12+ hcp; 0-4 long, 0-1 x",
          force: "takeout",
          says: "Pick a suit: I am short in {x}, or else very strong.",
        },
        TWO_LEVEL_MINOR,
        {
          name: "Overcall",
          call: "_y",
          if: "not theirs y, 2 level, 1 contract level",
          shows: "5+ y, 10-17 hcp, 11+ points",
          needs: "good y, 11+ hcp, not balanced",
          says: "A good suit of five or more {y}, and about an opening hand.",
        },
        {
          name: "Overcall",
          call: "_y",
          if: "major y, not theirs y, 2 level, contract in x",
          shows: "5+ y, 8-17 hcp, 11+ points",
          needs: "2+ honours y, 0-2 x",
          says: "Five or more {y}. They have a fit, so we are likely to have one too.",
        },
        {
          name: "Overcall",
          call: "_y",
          if: "not theirs y, 3 level",
          shows: "5+ y, 9-17 hcp, 12+ points",
          needs: "6+ y, good y; 7+ y; 6+ y, 2+ honours y, 13+ hcp; good y, 5+ second, 12+ hcp",
          says: "A good long suit and about an opening hand.",
        },
        LEAD_DIRECTING_DOUBLE,
        TOO_STRONG,
        NO_ENTRY,
      ],
    },
  ],
};
