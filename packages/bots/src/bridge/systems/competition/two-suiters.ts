import type { Chapter, Rule } from "../../bidding/system.ts";

const SUITS_WORTH_SHOWING = "5+ hcp y, 2+ hcp z; 2+ hcp y, 5+ hcp z; 3+ hcp y, 3+ hcp z";

const worthShowing = (one: string, other: string): string =>
  SUITS_WORTH_SHOWING.replaceAll(" y", ` ${one}`).replaceAll(" z", ` ${other}`);

const RAISES: readonly Rule[] = [
  {
    name: "Game in a major",
    call: "4M",
    if: "5+ partner M",
    shows: "3+ M, 15+ support M; 4+ M, 11+ support M; 5+ M",
    agrees: "M",
    says: "A big fit in {M}: game will make or be a cheap sacrifice.",
  },
  {
    name: "Jump preference",
    call: "^M",
    if: "5+ partner M, 3 level",
    shows: "4+ M, 6-10 support M",
    agrees: "M",
    says: "Four {M} and a modest hand, to take away their room.",
  },
];

export const TWO_SUITERS: Chapter = {
  title: "Michaels and the unusual notrump",
  sections: [
    {
      title: "Michaels over a minor",
      after: ["1m", "1m - -", "1m - 1NT"],
      rules: [
        {
          name: "Michaels",
          call: "2m",
          shows: "5+ H, 5+ S, 6+ hcp",
          needs: "1+ honours H, 1+ honours S",
          force: "round",
          artificial: true,
          says: "At least five cards in each major.",
        },
      ],
    },
    {
      title: "Michaels over a major",
      after: ["1M", "1M - -", "1M - 1NT"],
      rules: [
        {
          name: "Michaels",
          call: "2M",
          shows: "5+ oM, 5+ C or 5+ D, 7+ hcp",
          needs: "1+ honours oM, 0-10 hcp or 16+ hcp or 5 long",
          force: "round",
          artificial: true,
          says: "At least five {oM}, and five cards in a minor.",
        },
      ],
    },
    {
      title: "Michaels over a weak two",
      after: "2x[Weak two]",
      rules: [
        {
          name: "Michaels",
          call: "3x",
          if: "not major x",
          shows: "5+ H, 5+ S, 12+ hcp",
          force: "round",
          artificial: true,
          says: "A good hand with at least five cards in each major.",
        },
        {
          name: "Michaels",
          call: "3x",
          if: "major x",
          shows: "5+ M, 5+ C or 5+ D, 12+ hcp",
          force: "round",
          artificial: true,
          says: "A good hand with at least five {M}, and five cards in a minor.",
        },
      ],
    },
    {
      title: "Michaels over three of a minor",
      after: "3m",
      rules: [
        {
          name: "Michaels",
          call: "4m",
          shows: "5+ H, 5+ S, 13+ hcp",
          force: "round",
          artificial: true,
          says: "A strong hand with at least five cards in each major.",
        },
      ],
    },
    {
      title: "Both minors, at the five level",
      after: ["1M", "2M[Weak two]", "3M", "4M", "4M - -", "1M|2M|3M - 4M"],
      rules: [
        {
          name: "Unusual notrump",
          call: "4NT",
          shows: "5+ C, 5+ D, 12+ hcp, 0-4 losers",
          needs: "6+ long",
          force: "round",
          artificial: true,
          says: "Both minors, and enough tricks for the five level.",
        },
      ],
    },
    {
      title: "The unusual notrump",
      after: ["1x", "1x - 1NT"],
      rules: [
        {
          name: "Unusual notrump",
          call: "2NT",
          if: "major x",
          shows: "5+ C, 5+ D, 7+ hcp",
          needs: worthShowing("C", "D"),
          force: "round",
          artificial: true,
          says: "At least five cards in each minor.",
        },
        {
          name: "Unusual notrump",
          call: "2NT",
          if: "not major x",
          shows: "5+ H, 5+ m, 7+ hcp",
          needs: worthShowing("H", "m"),
          force: "round",
          artificial: true,
          says: "At least five cards in hearts and in {m}, the two lowest unbid suits.",
        },
      ],
    },
    {
      title: "The unusual notrump over two suits",
      after: "1x - 1w",
      if: "y > z",
      rules: [
        {
          name: "Unusual notrump",
          call: "2NT",
          shows: "5+ y, 5+ z, 7+ hcp",
          needs: "0-9 hcp, good y, good z; 6+ long, 0-9 hcp, 2+ honours y, 2+ honours z",
          force: "round",
          artificial: true,
          says: "At least five cards in each unbid suit.",
        },
      ],
    },
    {
      title: "Answering Michaels for a major and a minor",
      after: ["... ?M[Michaels] -|X"],
      rules: [
        {
          name: "Game in a major",
          call: "4oM",
          shows: "3+ oM, 22+ combined oM; 4+ oM, 19+ combined oM; 5+ oM",
          agrees: "oM",
          says: "A big fit in {oM}: game will make or be a cheap sacrifice.",
        },
        {
          name: "Preference",
          call: "_oM",
          shows: "3+ oM, 0-14 support oM",
          agrees: "oM",
          says: "Support for {oM}. It promises no points.",
        },
        {
          name: "Minor-suit ask",
          call: "2NT",
          shows: "0-2 oM",
          force: "round",
          artificial: true,
          says: "No support for the major. Which is your minor?",
        },
        {
          name: "Pass or correct",
          call: "3C",
          shows: "0-2 oM, 0-9 hcp",
          says: "Pass with clubs, or correct to diamonds.",
        },
        {
          name: "Pass or correct",
          call: "4C",
          if: "3 contract level",
          shows: "0-2 oM",
          needs: "0-13 hcp or not stopper M",
          says: "Pass with clubs, or correct to diamonds.",
        },
        {
          name: "Game in notrump",
          call: "3NT",
          shows: "14+ hcp, stopper M",
          says: "No fit in the major, and their suit is stopped.",
        },
      ],
    },
    {
      title: "Finding the minor when they raise",
      after: "... 2M[Michaels] 3M|4M",
      rules: [
        {
          name: "Pass or correct",
          call: "4C",
          shows: "0-2 oM, 3+ C, 3+ D, 9+ hcp",
          says: "Pass with clubs, or correct to diamonds.",
        },
        {
          name: "Minor-suit ask",
          call: "4NT",
          if: "4 contract level",
          shows: "0-2 oM, 4+ C, 4+ D, 8+ hcp",
          force: "round",
          artificial: true,
          says: "I have support for both minors. Bid yours.",
        },
      ],
    },
    {
      title: "Naming the minor",
      after: "... [Michaels] * [Minor-suit ask] -|X",
      rules: [
        {
          name: "Michaels minor",
          call: "^m",
          if: "4 level",
          shows: "5+ m, 16+ hcp",
          force: "invite",
          says: "My second suit is {m}, and I have the strong kind of hand.",
        },
        { name: "Michaels minor", call: "_m", shows: "5+ m", says: "My second suit is {m}." },
      ],
    },
    {
      title: "Correcting to diamonds",
      after: "... [Michaels] * ?C[Pass or correct] -|X",
      rules: [
        { name: "Michaels minor", call: "_D", shows: "5+ D", says: "My second suit is diamonds." },
        {
          name: "Pass",
          call: "P",
          shows: "5+ C",
          needs: "0-18 hcp",
          says: "My second suit is clubs.",
        },
      ],
    },
    {
      title: "Choosing one of partner's two suits",
      after: "... [Michaels]|[Unusual notrump] -|X",
      rules: [
        ...RAISES,
        {
          name: "Game in a minor",
          call: "5m",
          if: "5+ partner m, 2 contract level",
          shows: "4+ m, 16+ support m; 5+ m, 12+ support m",
          agrees: "m",
          says: "A big fit in {m}: game will make or be a cheap sacrifice.",
        },
        {
          name: "Preference",
          call: "_M",
          if: "5+ partner M, 5+ partner m",
          shows: "0-14 hcp",
          needs: "M >= m",
          says: "The better of partner's suits. It promises no points.",
        },
        {
          name: "Preference",
          call: "_y",
          if: "5+ partner y",
          shows: "3+ y, 0-15 hcp",
          says: "The better of partner's suits. It promises no points.",
        },
        {
          name: "Game in notrump",
          call: "3NT",
          shows: "16+ hcp, stoppers",
          says: "A strong hand with their suit stopped.",
        },
        {
          name: "Preference",
          call: "_y",
          if: "5+ partner y",
          shows: "2+ y",
          says: "The better of partner's suits. It promises no points.",
        },
        {
          name: "Preference",
          call: "_y",
          if: "5+ partner y",
          needs: "0-1 y",
          says: "The better of partner's suits. It promises no points.",
        },
      ],
    },
    {
      title: "When they bid over partner's two-suiter",
      after: "... [Michaels]|[Unusual notrump] ??",
      rules: [
        ...RAISES,
        {
          name: "Game in a major",
          call: "4M",
          if: "5+ partner M, 3+ contract level",
          shows: "3+ M, 22+ combined M; 4+ M, 7+ support M",
          agrees: "M",
          says: "A fit in {M}: game will make or be a cheap sacrifice.",
        },
        {
          name: "Free preference",
          call: "_y",
          if: "5+ partner y, 2-3 level",
          shows: "3+ y, 7-14 support y; 4+ y, 4-14 support y",
          agrees: "y",
          says: "A fit in {y}, worth competing with.",
        },
      ],
    },
    {
      title: "Bidding again with a strong two-suiter",
      after: "... [Michaels]|[Unusual notrump] * ?y[Preference] *",
      rules: [
        {
          name: "Raise to game",
          call: "4y",
          if: "major y",
          shows: "17+ hcp, 0-4 losers",
          agrees: "y",
          says: "Enough for game, however weak partner is.",
        },
        {
          name: "Raise",
          call: "_y",
          if: "3-4 level, not game",
          shows: "15+ hcp",
          agrees: "y",
          force: "invite",
          says: "The strong kind of two-suiter, inviting game.",
        },
        { name: "Pass", call: "P", shows: "0-16 hcp", says: "I have already described my hand." },
      ],
    },
    {
      title: "When partner could not choose a suit",
      after: "... [Michaels]|[Unusual notrump] ?? - *",
      if: "not our contract, 2-4 contract level",
      rules: [
        {
          name: "Long suit",
          call: "_M",
          if: "5+ shown M, 2-4 level",
          shows: "6+ M, 0-4 losers",
          says: "A sixth card in {M}, and many tricks.",
        },
        {
          name: "Takeout double",
          call: "X",
          shows: "16+ hcp",
          force: "takeout",
          says: "The strong kind of two-suiter. Choose one, or pass with their suit.",
        },
      ],
    },
  ],
};
