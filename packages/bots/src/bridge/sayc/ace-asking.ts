import type { Chapter } from "../bidding/system.ts";

const ACES_SHOWN = ["... [Blackwood] * [Aces] *", "... [Gerber] * [Aces] *"];

export const ACE_ASKING: Chapter = {
  title: "Blackwood and Gerber",
  sections: [
    {
      title: "Answering Blackwood",
      after: "... [Blackwood] -|X",
      rules: [
        {
          name: "Aces",
          call: "5C",
          shows: "0 aces or 4 aces",
          artificial: true,
          says: "No aces, or all four.",
        },
        { name: "Aces", call: "5D", shows: "1 aces", artificial: true, says: "One ace." },
        { name: "Aces", call: "5H", shows: "2 aces", artificial: true, says: "Two aces." },
        { name: "Aces", call: "5S", shows: "3 aces", artificial: true, says: "Three aces." },
      ],
    },
    {
      title: "When they bid over Blackwood",
      after: "... [Blackwood] 5?",
      rules: [
        {
          name: "Aces",
          call: "X",
          shows: "0 aces",
          says: "No aces: double shows none, and pass one.",
        },
        {
          name: "Aces",
          call: "P",
          shows: "1 aces",
          says: "One ace: double shows none, and pass one.",
        },
        {
          name: "Aces",
          call: "_D",
          if: "contract in C",
          shows: "2+ aces",
          artificial: true,
          says: "The next bid shows two aces.",
        },
        {
          name: "Aces",
          call: "_H",
          if: "contract in D",
          shows: "2+ aces",
          artificial: true,
          says: "The next bid shows two aces.",
        },
        {
          name: "Aces",
          call: "_S",
          if: "contract in H",
          shows: "2+ aces",
          artificial: true,
          says: "The next bid shows two aces.",
        },
        {
          name: "Aces",
          call: "_NT",
          if: "contract in S",
          shows: "2+ aces",
          artificial: true,
          says: "The next bid shows two aces.",
        },
      ],
    },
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
      title: "Asking for kings after Blackwood",
      after: "... [Blackwood] * [Aces] -",
      if: "agreed x",
      rules: [
        {
          name: "King ask",
          call: "5NT",
          shows: "4 ouraces, 35+ combined x",
          force: "round",
          artificial: true,
          says: "We have all the aces. How many kings do you have?",
        },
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
      title: "Showing kings after Blackwood",
      after: "... 5NT[King ask] -|X",
      rules: [
        {
          name: "Kings",
          call: "6C",
          shows: "0 kings or 4 kings",
          artificial: true,
          says: "No kings, or all four.",
        },
        { name: "Kings", call: "6D", shows: "1 kings", artificial: true, says: "One king." },
        { name: "Kings", call: "6H", shows: "2 kings", artificial: true, says: "Two kings." },
        { name: "Kings", call: "6S", shows: "3 kings", artificial: true, says: "Three kings." },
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
    {
      title: "Placing the contract after aces",
      after: ACES_SHOWN,
      rules: [
        {
          name: "Small slam",
          call: "6x",
          if: "agreed x",
          shows: "3+ ouraces",
          force: "signoff",
          says: "At most one ace is missing.",
        },
        {
          name: "Small slam",
          call: "6NT",
          shows: "3+ ouraces",
          force: "signoff",
          says: "At most one ace is missing.",
        },
        {
          name: "Pass",
          call: "P",
          if: "agreed x, contract in x or not our contract",
          shows: "0-2 ouraces",
          says: "Two aces are missing, so we stop here.",
        },
        {
          name: "Sign-off",
          call: "_x",
          if: "agreed x",
          shows: "0-2 ouraces",
          force: "signoff",
          says: "Two aces are missing, so we stop here.",
        },
        {
          name: "Sign-off",
          call: "_NT",
          if: "not contract in NT",
          shows: "0-2 ouraces",
          force: "signoff",
          says: "Two aces are missing, so we stop here.",
        },
      ],
    },
    {
      title: "Placing the contract after kings",
      after: "... [King ask] * [Kings] *",
      rules: [
        {
          name: "Grand slam",
          call: "7x",
          if: "agreed x",
          shows: "4 ourkings; 3 ourkings, 37+ combined x",
          force: "signoff",
          says: "We have the aces and kings for thirteen tricks.",
        },
        {
          name: "Grand slam",
          call: "7NT",
          shows: "4 ourkings, 35+ combined",
          force: "signoff",
          says: "We have all the aces and kings.",
        },
        {
          name: "Pass",
          call: "P",
          if: "agreed x, contract in x, 6 contract level",
          says: "A king is missing, so six is enough.",
        },
        {
          name: "Small slam",
          call: "6x",
          if: "agreed x",
          force: "signoff",
          says: "A king is missing, so six is enough.",
        },
        {
          name: "Small slam",
          call: "6NT",
          force: "signoff",
          says: "A king is missing, so six is enough.",
        },
      ],
    },
    {
      title: "When the asker has chosen",
      after: "... [Aces]|[Kings] * [Sign-off]|[Small slam]|[Grand slam] *",
      rules: [
        {
          name: "Pass",
          call: "P",
          says: "Partner knows more than I do, and has chosen the contract.",
        },
      ],
    },
  ],
};
