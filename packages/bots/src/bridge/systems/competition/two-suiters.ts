import type { Chapter, Rule } from "../../bidding/system.ts";
import type { Convention } from "../convention.ts";
import { WEAK_TWO } from "./against-pre-empts.ts";

const worthShowing = (one: string, other: string): string =>
  `5+ hcp ${one}, 2+ hcp ${other}; 2+ hcp ${one}, 5+ hcp ${other}; 3+ hcp ${one}, 3+ hcp ${other}`;

const BOTH_MINORS: Rule = {
  name: "Unusual notrump",
  call: "2NT",
  shows: "5+ C, 5+ D, 7+ hcp",
  needs: worthShowing("C", "D"),
  force: "round",
  artificial: true,
  says: "At least five cards in each minor.",
};

const RAISES: readonly Rule[] = [
  {
    name: "Game in a major",
    call: "4M",
    if: "5+ partner M",
    shows: "3+ M, 14+ support M; 4+ M, 11+ support M; 5+ M",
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

export const UNUSUAL_NOTRUMP: Convention = {
  title: "The unusual notrump",
  replaces: { "natural-jump-to-two-notrump": [] },
  sections: [
    {
      title: "Both minors, at the five level",
      after: `1x|${WEAK_TWO}|3x`,
      if: "major x",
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
      title: "Both minors, over their game",
      after: ["4x(natural)", "4x(natural) - -", `1x|${WEAK_TWO}|3x - 4x`],
      if: "major x",
      rules: [
        {
          name: "Unusual notrump",
          call: "4NT",
          shows: "5+ C, 5+ D, 8+ hcp, 0-5 losers",
          needs: "6+ long, 0-1 x; 13+ hcp, 0-1 x",
          force: "round",
          artificial: true,
          says: "Both minors, and enough tricks for the five level.",
        },
      ],
    },
    {
      title: "The two lowest unbid suits",
      after: ["1x", "1x - 1NT"],
      rules: [
        { ...BOTH_MINORS, if: "major x" },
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
      title: "Both minors, by a passed hand in the last seat",
      after: "1M - -",
      if: "passed hand",
      rules: [BOTH_MINORS],
    },
    {
      title: "Both minors, over a raise or two clubs",
      after: ["1M - 2M", "2C(artificial)", "2C(artificial) - 2D(artificial)"],
      rules: [BOTH_MINORS],
    },
    {
      title: "Both minors, when they stop in a fit",
      after: "... 2M(natural) - -",
      if: "not we opened, not I have bid, not partner has bid, 7+ their M, left's M, right's M, unbid C, unbid D",
      rules: [
        { ...BOTH_MINORS, shows: "5+ C, 5+ D, 6-13 hcp", needs: "1+ honours C, 1+ honours D" },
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
          if: "not vulnerable",
          shows: "5+ y, 5+ z, 6+ hcp",
          needs: "0-9 hcp or 6+ long, 1+ honours y, 1+ honours z",
          force: "round",
          artificial: true,
          says: "At least five cards in each unbid suit.",
        },
        {
          name: "Unusual notrump",
          call: "2NT",
          if: "vulnerable",
          shows: "5+ y, 5+ z, 7+ hcp",
          needs: "0-9 hcp, 2+ honours y, 2+ honours z; 6+ long, 9+ hcp",
          force: "round",
          artificial: true,
          says: "At least five cards in each unbid suit.",
        },
      ],
    },
  ],
};

export const TWO_SUITERS: Chapter = {
  title: "After our two-suited overcall",
  sections: [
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
          shows: "3+ M, 20+ combined M; 4+ M, 5+ support M",
          agrees: "M",
          says: "A fit in {M}: game will make or be a cheap sacrifice.",
        },
        {
          name: "Game in a minor",
          call: "5m",
          if: "5+ partner m, 3-4 contract level",
          shows: "4+ m, 12+ support m; 5+ m, 7+ support m",
          agrees: "m",
          says: "A big fit in {m}: game will make or be a cheap sacrifice.",
        },
        {
          name: "Free preference",
          call: "_y",
          if: "5+ partner y, 2-3 level",
          shows: "3+ y, 7-14 support y; 4+ y, 4-14 support y",
          agrees: "y",
          says: "A fit in {y}, worth competing with.",
        },
        {
          name: "Free preference",
          call: "_m",
          if: "5+ partner m, 4 level",
          shows: "4+ m, 5-14 support m",
          agrees: "m",
          says: "A fit in {m}, worth competing with.",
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
