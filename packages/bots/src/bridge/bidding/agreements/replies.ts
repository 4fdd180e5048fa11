import type { Chapter, Rule } from "../system.ts";

const SOS: Rule = {
  name: "SOS redouble",
  call: "XX",
  force: "takeout",
  artificial: true,
  only: "simulation",
  says: "Our contract has been doubled for penalty and I cannot stand it. Bid another suit.",
};

/** What any partnership takes for granted. These come after a system's chapters, and before its judgement. */
export const REPLIES: Chapter = {
  title: "General agreements",
  sections: [
    {
      title: "Answering an ask for aces",
      after: "... [Blackwood] -|X",
      rules: [
        {
          name: "Aces",
          call: "5C",
          shows: "0 aces or 4 aces",
          artificial: true,
          says: "No aces, or all four.",
        },
        {
          name: "Aces",
          call: "5D",
          shows: "1 aces",
          artificial: true,
          says: "One ace.",
        },
        {
          name: "Aces",
          call: "5H",
          shows: "2 aces",
          artificial: true,
          says: "Two aces.",
        },
        {
          name: "Aces",
          call: "5S",
          shows: "3 aces",
          artificial: true,
          says: "Three aces.",
        },
      ],
    },
    {
      title: "Answering an ask for kings",
      after: "... 5NT[King ask] -|X",
      rules: [
        {
          name: "Kings",
          call: "6C",
          shows: "0 kings or 4 kings",
          artificial: true,
          says: "No kings, or all four.",
        },
        {
          name: "Kings",
          call: "6D",
          shows: "1 kings",
          artificial: true,
          says: "One king.",
        },
        {
          name: "Kings",
          call: "6H",
          shows: "2 kings",
          artificial: true,
          says: "Two kings.",
        },
        {
          name: "Kings",
          call: "6S",
          shows: "3 kings",
          artificial: true,
          says: "Three kings.",
        },
      ],
    },
    {
      title: "When the asker has chosen",
      after: "... [Aces]|[Kings] * (natural) *",
      if: "not forced",
      rules: [
        {
          name: "Pass",
          call: "P",
          says: "Partner knows more about our aces than I do.",
        },
      ],
    },
    {
      title: "Redoubling for rescue",
      after: ["... X - -", "... X(penalty)"],
      if: "1-3 contract level, not contract is game, not contract is artificial, not raised",
      rules: [
        { ...SOS, if: "contract in x, 0-5 partner x", shows: "0-3 x", needs: "0-1 x, 4+ unbid" },
        { ...SOS, if: "contract in x, 6+ partner x", shows: "0-1 x", only: "reading" },
        { ...SOS, if: "contract in NT", shows: "4+ second", needs: "0-5 hcp" },
      ],
    },
    {
      title: "Redoubling when partner has chosen the wrong suit",
      after: ["... [Two suits] * ?x X", "... [Two suits] * ?x - - X - -"],
      rules: [{ ...SOS, shows: "0-3 x", only: "reading" }],
    },
    {
      title: "Rescuing partner",
      after: "... [SOS redouble] -",
      rules: [
        {
          name: "Rescue",
          call: "_y",
          if: "not contract in y, not theirs y, not mine y",
          shows: "3+ y",
          force: "signoff",
          says: "Partner has asked for another suit, and this is my best.",
        },
        {
          name: "Rescue",
          call: "_y",
          if: "not contract in y, not theirs y",
          force: "signoff",
          says: "Partner has asked for another suit, and this is my best.",
        },
      ],
    },
    {
      title: "Choosing a slam",
      after: "... [Choice of slams] -|X",
      rules: [
        {
          name: "Small slam",
          call: "6x",
          if: "not theirs x",
          shows: "8+ fit x or 6+ x",
          force: "signoff",
          says: "We have a fit in {x}, or I need no support.",
        },
        {
          name: "Small slam",
          call: "6NT",
          if: "I have bid",
          shows: "stoppers",
          needs: "1+ short",
          force: "signoff",
          says: "I know of no fit.",
        },
        {
          name: "Small slam",
          call: "6x",
          if: "not theirs x",
          shows: "4+ x",
          force: "signoff",
          says: "Of the suits that we might play in, {x} are my best.",
        },
      ],
    },
    {
      title: "Choosing between the suits that partner offers",
      after: "... [Two suits] -|X",
      rules: [
        {
          name: "Preference",
          call: "_m",
          if: "not theirs m",
          force: "signoff",
          says: "Of the suits that partner may hold, I prefer {m}.",
        },
      ],
    },
  ],
};
