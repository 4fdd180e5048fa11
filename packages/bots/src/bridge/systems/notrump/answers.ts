import type { Chapter, Rule } from "../../bidding/system.ts";

/** A card without Blackwood takes out the rules with this id. */
export const BLACKWOOD: Rule = {
  name: "Blackwood",
  id: "notrump-blackwood",
  call: "4NT",
  shows: "32+ combined M",
  force: "round",
  artificial: true,
  agrees: "M",
  says: "We will play in {M}. How many aces do you have?",
};

const CHEAPEST_FIRST = [
  { call: "3S", suit: "S", words: "spades" },
  { call: "4C", suit: "C", words: "clubs" },
  { call: "4D", suit: "D", words: "diamonds" },
  { call: "4H", suit: "H", words: "hearts" },
] as const;

const controlBid = ({ call, suit, words }: (typeof CHEAPEST_FIRST)[number]): Rule => ({
  name: "Control bid",
  call,
  if: `not agreed ${suit}`,
  shows: `2+ extra M, ace ${suit}`,
  force: "round",
  artificial: true,
  agrees: "M",
  says: `A good hand for {M}, with the ace of ${words}.`,
});

/** Opener has shown a hand already, and answers the same questions however they were reached. */
export const ANSWERS: Chapter = {
  title: "The notrump bidder's answers",
  sections: [
    {
      title: "Answering an invitation to game",
      after:
        "... [notrump-invitation]|[stayman-two-of-a-major]|[one-notrump-invitation]|[overcalled-invitation] -|X",
      rules: [
        {
          name: "Game in a major",
          call: "4M",
          if: "4+ partner M",
          shows: "8+ fit M, 24+ combined M",
          needs: "24+ combined or 9+ fit M or 25+ combined M",
          force: "signoff",
          says: "We have a fit in {M}, and I have more than a minimum.",
        },
        {
          name: "Sign-off",
          call: "3M",
          if: "4+ partner M, not contract in M",
          shows: "8+ fit M, 0-24 combined M",
          force: "signoff",
          says: "A minimum, with a fit in {M}.",
        },
        {
          name: "Game in notrump",
          call: "3NT",
          shows: "24+ combined",
          needs: "25+ combined or 5+ long or 4+ second",
          force: "signoff",
          says: "More than a minimum.",
        },
        { name: "Pass", call: "P", shows: "0-24 combined", says: "A minimum." },
      ],
    },
    {
      title: "Answering an invitation in a major",
      after: "... 3M[notrump-major-invitation] -|X",
      rules: [
        {
          name: "Game in a major",
          call: "4M",
          shows: "24+ combined M",
          needs: "25+ combined M or 9+ fit M; 24+ combined, 4+ second or 5+ long",
          force: "signoff",
          says: "More than a minimum.",
        },
        { name: "Pass", call: "P", shows: "0-24 combined M", says: "A minimum." },
      ],
    },
    {
      title: "Answering a five-card major",
      after: "... 3M[Five-card major] -|X",
      if: "game forced, 2+ shown C, 2+ shown D, 2+ shown H, 2+ shown S",
      rules: [
        { name: "Raise", call: "4M", shows: "3+ M", agrees: "M", says: "Three or more {M}." },
        { name: "No fit", call: "3NT", shows: "2 M", says: "Only two {M}." },
      ],
    },
    {
      title: "Answering a long minor",
      after: "... 3m[Long minor] -|X",
      if: "game forced, 2+ shown C, 2+ shown D, 2+ shown H, 2+ shown S",
      rules: [
        {
          name: "Raise",
          call: "4m",
          if: "28+ our points",
          shows: "3+ m, 2+ extra m",
          needs: "4+ m or 1+ tops m",
          agrees: "m",
          says: "Support for {m}, and a good hand for a slam.",
        },
        {
          name: "Second major",
          call: "3S",
          if: "4+ shown H, not theirs S",
          shows: "4 S",
          force: "game",
          says: "Four spades as well.",
        },
        {
          name: "Game in notrump",
          id: "notrump-no-slam",
          call: "3NT",
          shows: "stoppers",
          says: "Notrump suits me better than {m}.",
        },
        {
          name: "Major shown",
          call: "3M",
          if: "contested, not theirs M",
          shows: "4+ M",
          force: "game",
          says: "Four {M}, and no stopper in their suit.",
        },
        {
          name: "Raise",
          call: "4m",
          if: "0-27 our points",
          shows: "2+ m",
          agrees: "m",
          says: "I cannot stop their suit, so we must play in {m}.",
        },
      ],
    },
    {
      title: "Answering a slam try in a major",
      after: "... [notrump-slam-try] -|X",
      if: "agreed M",
      rules: [
        ...CHEAPEST_FIRST.map(controlBid),
        { ...BLACKWOOD, shows: "2+ extra M", needs: "1+ aces" },
        {
          name: "Small slam",
          call: "6M",
          shows: "2+ extra M",
          needs: "2+ aces",
          force: "signoff",
          says: "A good hand for {M}.",
        },
        {
          name: "No fit",
          id: "notrump-slam-refused",
          call: "3NT",
          if: "0-2 shown M",
          shows: "2 M, 0-1 extra",
          says: "Only two {M}, and no maximum.",
        },
        {
          name: "Minimum",
          id: "notrump-slam-refused",
          call: "4M",
          shows: "0-2 extra M",
          agrees: "M",
          says: "Nothing to spare for a slam.",
        },
        { name: "Pass", call: "P", if: "contract in M", says: "Nothing to spare for a slam." },
      ],
    },
    {
      title: "When opener has nothing to spare",
      after: "... [notrump-slam-refused] -",
      if: "agreed M",
      rules: [
        {
          name: "Game in a major",
          call: "4M",
          shows: "0-31 combined M",
          force: "signoff",
          says: "Then game is enough.",
        },
        {
          name: "Pass",
          call: "P",
          if: "contract in M",
          shows: "0-31 combined M",
          says: "Then game is enough.",
        },
      ],
    },
    {
      title: "When responder settles for game",
      after: "... [notrump-slam-refused] - 4M -",
      rules: [{ name: "Pass", call: "P", says: "Partner has given up on a slam." }],
    },
    {
      title: "When opener prefers notrump to a minor",
      after: "... [notrump-no-slam] -",
      rules: [
        {
          name: "Pass",
          call: "P",
          shows: "0-30 combined",
          needs: "0-6 long or 0-28 combined",
          says: "Without help from partner, game is enough.",
        },
      ],
    },
    {
      title: "Answering a slam try in a minor",
      after: "... 4m[notrump-minor-slam-try] -|X",
      rules: [
        {
          name: "Support",
          call: "4M",
          if: "5+ partner M",
          shows: "3+ M",
          agrees: "M",
          says: "Support for {M}.",
        },
        {
          name: "Small slam",
          call: "6m",
          shows: "3+ m",
          needs: "4+ m or 1+ extra m, 2+ aces",
          force: "signoff",
          says: "Support for {m}, and a good hand for a slam.",
        },
        {
          name: "No fit",
          id: "notrump-no-slam",
          call: "4NT",
          says: "No great liking for {m}. It is natural, and does not ask for aces.",
        },
      ],
    },
  ],
};
