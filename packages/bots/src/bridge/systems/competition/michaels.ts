import type { Chapter } from "../../bidding/system.ts";
import { WEAK_TWO } from "./against-pre-empts.ts";

export const MICHAELS: Chapter = {
  title: "Michaels cue bids",
  sections: [
    {
      title: "Michaels over a minor",
      after: ["1m", "1m - -", "1m - 1NT"],
      rules: [
        {
          name: "Michaels",
          call: "2m",
          shows: "5+ H, 5+ S, 6+ hcp",
          needs:
            "1+ honours H, 1+ honours S, 8+ hcp or 6+ long or 2+ honours H, 8+ hcp or 6+ long or 2+ honours S",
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
      after: [WEAK_TWO, `${WEAK_TWO} - -`],
      rules: [
        {
          name: "Michaels",
          call: "3x",
          if: "not major x",
          shows: "5+ H, 5+ S, 8+ hcp",
          needs: "12+ hcp or 0-5 losers",
          force: "round",
          artificial: true,
          says: "A good or shapely hand with at least five cards in each major.",
        },
        {
          name: "Michaels",
          call: "3x",
          if: "major x",
          shows: "5+ M, 5+ C or 5+ D, 8+ hcp",
          needs: "12+ hcp or 0-5 losers",
          force: "round",
          artificial: true,
          says: "A good or shapely hand with at least five {M}, and five cards in a minor.",
        },
      ],
    },
    {
      title: "Michaels over three of a minor",
      after: ["3m(natural)", "3m(natural) - -"],
      rules: [
        {
          name: "Michaels",
          call: "4m",
          shows: "5+ H, 5+ S, 12+ hcp",
          force: "round",
          artificial: true,
          says: "A strong hand with at least five cards in each major.",
        },
      ],
    },
    {
      title: "Answering Michaels over a weak two",
      after: [`${WEAK_TWO} 3x[Michaels] -|X`, `${WEAK_TWO} - - 3x[Michaels] -|X`],
      rules: [
        {
          name: "Game in a major",
          call: "4M",
          if: "5+ partner M, M > x",
          shows: "3+ M, 10+ support M; 4+ M, 6+ support M; 5+ M",
          agrees: "M",
          says: "A fit in {M}: game will make or be a cheap sacrifice.",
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
  ],
};

export const STRONG_CUE_BID: Chapter = {
  title: "The strong cue bid",
  sections: [
    {
      title: "Bidding their suit with a huge hand",
      after: ["1x", "1x - -"],
      rules: [
        {
          name: "Strong cue bid",
          call: "2x",
          shows: "19+ hcp",
          needs: "24+ hcp; 0-3 losers, 0-1 x",
          force: "game",
          artificial: true,
          says: "A hand that wants to be in game, however weak partner is.",
        },
      ],
    },
    {
      title: "Answering a strong cue bid",
      after: "... [Strong cue bid] -|X",
      rules: [
        {
          name: "Notrump",
          call: "2NT",
          shows: "5+ hcp, stoppers",
          needs: "0-4 long, 0-3 H or 0-3 S",
          force: "game",
          says: "A few points, with their suit stopped.",
        },
        {
          name: "Best suit",
          call: "_y",
          if: "not theirs y",
          shows: "4+ y",
          force: "game",
          says: "My longest suit. I had to bid, and may have nothing.",
        },
        {
          name: "Best suit",
          call: "_y",
          if: "not theirs y",
          shows: "3+ y",
          force: "game",
          says: "My longest suit. I had to bid, and may have nothing.",
        },
      ],
    },
    {
      title: "After the strong cue bid is answered",
      after: "... [Strong cue bid] -|X ?? -",
      rules: [
        {
          name: "Game in a major",
          call: "4M",
          if: "partner's M",
          shows: "4+ M",
          agrees: "M",
          says: "Support for {M}.",
        },
        {
          name: "Strong suit",
          call: "_y",
          if: "unbid y, 2-4 level",
          shows: "5+ y",
          force: "game",
          says: "Five or more {y}.",
        },
      ],
    },
  ],
};
