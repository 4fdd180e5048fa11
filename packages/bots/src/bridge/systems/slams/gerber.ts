import type { Chapter } from "../../bidding/system.ts";

export const GERBER: Chapter = {
  title: "Gerber",
  sections: [
    {
      title: "Answering Gerber",
      after: "... [Gerber] -|X",
      rules: [
        {
          name: "Aces",
          call: "4D",
          shows: "0 aces or 4 aces",
          artificial: true,
          says: "No aces, or all four.",
        },
        { name: "Aces", call: "4H", shows: "1 aces", artificial: true, says: "One ace." },
        { name: "Aces", call: "4S", shows: "2 aces", artificial: true, says: "Two aces." },
        { name: "Aces", call: "4NT", shows: "3 aces", artificial: true, says: "Three aces." },
      ],
    },
    {
      title: "Asking for kings after Gerber",
      after: "... [Gerber] * [Aces] -",
      rules: [
        {
          name: "King ask",
          call: "5C",
          shows: "4 ouraces, 35+ combined",
          force: "round",
          artificial: true,
          says: "We have all the aces. How many kings do you have?",
        },
      ],
    },
    {
      title: "Showing kings after Gerber",
      after: "... 5C[King ask] -|X",
      rules: [
        {
          name: "Kings",
          call: "5D",
          shows: "0 kings or 4 kings",
          artificial: true,
          says: "No kings, or all four.",
        },
        { name: "Kings", call: "5H", shows: "1 kings", artificial: true, says: "One king." },
        { name: "Kings", call: "5S", shows: "2 kings", artificial: true, says: "Two kings." },
        { name: "Kings", call: "5NT", shows: "3 kings", artificial: true, says: "Three kings." },
      ],
    },
  ],
};

export const GERBER_ASKS: Chapter = {
  title: "When to use Gerber",
  sections: [
    {
      title: "Asking for aces over notrump",
      after: "... 1NT|2NT -",
      if: "not agreed, partner balanced, 10+ partner points",
      rules: [
        {
          name: "Gerber",
          call: "4C",
          shows: "28+ combined",
          needs: "31+ combined, 6+ long, 1+ aces, 1+ short",
          force: "round",
          artificial: true,
          says: "How many aces do you have?",
        },
      ],
    },
  ],
};
