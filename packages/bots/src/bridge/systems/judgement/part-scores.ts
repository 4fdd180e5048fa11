import type { Section } from "../../bidding/system.ts";

/** Judgement when game is not in sight. */
export const PART_SCORES: readonly Section[] = [
  {
    title: "Finding the best part-score",
    after: "... *",
    if: "partner has bid, our contract, not in game",
    rules: [
      {
        name: "Pass",
        call: "P",
        if: "contract in x",
        needs: "8+ fit x",
        says: "I see no game, and no better place to play.",
      },
      {
        name: "Return to the fit",
        call: "_x",
        if: "not theirs x, not contract in x, mine x or partner's x, 1-3 level or forced",
        shows: "8+ fit x",
        says: "We have a fit in {x}.",
      },
      {
        name: "Preference",
        call: "_x",
        if: "partner's x, contract in y, partner's y, x > y, 2-3 level, 5+ partner x",
        needs: "x >= y, 2+ x",
        says: "Of partner's two suits, {x} should play better.",
      },
      {
        name: "Long suit",
        call: "_x",
        if: "not theirs x, not contract in x, 1-2 level or forced, 1-3 level",
        shows: "6+ x",
        says: "A long suit, which should play better than anything else.",
      },
      {
        name: "Preference",
        call: "_x",
        if: "partner's x, contract in y, partner's y, not raised, 2-3 level, 4+ partner x or 2+ partner's calls",
        shows: "7+ fit x",
        needs: "0-6 fit y, 0-2 y",
        says: "We have more {x} between us than {y}.",
      },
      {
        name: "Preference",
        call: "_x",
        if: "partner's x, contract in y, partner's y, not raised, 2-3 level",
        shows: "7+ fit x",
        needs: "x > y",
        only: "simulation",
        says: "We have more {x} between us than {y}.",
      },
      {
        name: "Long suit",
        call: "_x",
        if: "not theirs x, not contract in x, 3 level, not signed off",
        shows: "6+ x",
        needs: "7+ x",
        only: "simulation",
        says: "A long suit, which should play better than anything else.",
      },
    ],
  },
  {
    title: "Running from a double",
    after: ["... X(penalty)", "... X - -"],
    if: "our contract, 1-4 contract level, not raised or contract in NT",
    rules: [
      {
        name: "Escape",
        call: "_x",
        if: "not theirs x, not contract in x",
        shows: "8+ fit x; 6+ x",
        force: "signoff",
        only: "simulation",
        says: "We should do better in {x} than in this doubled contract.",
      },
      {
        name: "Escape",
        call: "_x",
        if: "not theirs x, not contract in x, 1-2 level",
        shows: "5+ x; 7+ fit x",
        force: "signoff",
        only: "simulation",
        says: "We should do better in {x} than in this doubled contract.",
      },
    ],
  },
  {
    title: "Answering a takeout double with a major",
    after: "... X(takeout) -",
    if: "not our contract, not agreed, 0-4 partner H, 0-4 partner S",
    rules: [
      {
        name: "Answer",
        call: "_M",
        if: "unbid M, 1-4 level",
        shows: "4+ M",
        needs: "0-5 long or longest M",
        says: "Partner asked for a suit, and a major comes first.",
      },
    ],
  },
  {
    title: "When a pass is not allowed",
    after: "... *",
    if: "forced",
    rules: [
      {
        name: "Return to trumps",
        call: "_x",
        if: "raised x, major x or 3+ contract level",
        agrees: "x",
        says: "We have agreed on {x}, and I have nothing more to show.",
      },

      {
        name: "Raise",
        call: "_x",
        if: "partner's x, not theirs x, not contract in x or not doubled",
        shows: "8+ fit x",
        agrees: "x",
        says: "We have a fit in {x}.",
      },
      {
        name: "Notrump",
        call: "_NT",
        if: "1-3 level, not redoubled or contract is artificial or not our contract",
        shows: "stoppers",
        needs: "semibalanced",
        says: "No fit to show, and a hand that suits notrump.",
      },
      {
        name: "New suit",
        call: "_x",
        if: "unbid x, below 3NT",
        shows: "4+ x",
        says: "Another suit of mine.",
      },
      {
        name: "Rebid",
        call: "_x",
        if: "mine x, not redoubled or not contract in x",
        shows: "5+ x",
        says: "Five or more {x}, and nothing else to show.",
      },
    ],
  },
];

/** Before anything else, a doubled cue bid or relay is taken to a real suit. */
export const RESCUES: readonly Section[] = [
  {
    title: "Leaving a doubled artificial bid",
    after: ["... X - -", "... XX -"],
    if: "forced, contract is artificial, not raised, not game forced",
    rules: [
      {
        name: "Long suit",
        call: "_x",
        if: "not theirs x, not contract in x, 0-5 shown x",
        shows: "6+ x",
        says: "This is my real suit.",
      },
      {
        name: "Return to the fit",
        call: "_x",
        if: "not contract in x, 5+ partner x",
        shows: "7+ fit x",
        says: "We belong in {x}.",
      },
    ],
  },
];
