import type { Rule } from "../../bidding/system.ts";
import type { Convention } from "../convention.ts";
import { AFTER_TRANSFERS } from "./after-transfers.ts";
import { GAME_IN_A_MAJOR, GERBER } from "./responses.ts";

/** With five cards in each major, a hand that wants game shows spades first. */
function transfersAt(level: number, heartsFirst: string): Rule[] {
  const transfer = { name: "Jacoby transfer", force: "round", artificial: true } as const;
  return [
    {
      ...transfer,
      call: `${level}D`,
      if: "not theirs H",
      shows: "5+ H",
      needs: heartsFirst,
      says: "Five or more hearts. Please bid them, so that the strong hand stays hidden.",
    },
    {
      ...transfer,
      call: `${level}H`,
      if: "not theirs S",
      shows: "5+ S",
      says: "Five or more spades. Please bid them, so that the strong hand stays hidden.",
    },
  ];
}

const LONG_MAJOR_SLAM_TRY: Rule = {
  name: "Slam try",
  id: "notrump-slam-try",
  call: "3M",
  if: "not theirs M",
  shows: "6+ M, 31+ combined M",
  needs: "good M, 28+ combined",
  force: "game",
  agrees: "M",
  says: "A good suit of six or more {M}, and hopes of a slam.",
};

const DIRECT_GAME: Rule = { ...GAME_IN_A_MAJOR, id: "notrump-direct-game", only: "reading" };

const SUPER_ACCEPT: Rule = {
  name: "Super-accept",
  id: "super-accept",
  call: "3M",
  if: "2 contract level",
  shows: "4+ M, 2+ extra M",
  force: "invite",
  agrees: "M",
  says: "A maximum, with four or more {M}.",
};

export const TRANSFERS: Convention = {
  title: "Jacoby transfers",
  replaces: {
    "one-notrump-major": [
      LONG_MAJOR_SLAM_TRY,
      DIRECT_GAME,
      ...transfersAt(2, "H > S; 5 S, 0-24 combined"),
    ],
    "one-notrump-takeout": [],
    "two-notrump-major": [
      DIRECT_GAME,
      { ...GERBER, needs: "6+ M, 33+ combined M, 1+ aces, 1+ short" },
      ...transfersAt(3, "H > S"),
    ],
    "two-notrump-diamonds": [],
    "three-notrump-major": transfersAt(4, "H > S"),
  },
  sections: [
    {
      title: "Answering a transfer",
      after: "... [Jacoby transfer] -",
      if: "5+ partner M",
      rules: [
        SUPER_ACCEPT,
        {
          name: "Super-accept",
          id: "super-accept-elsewhere",
          call: "_y|2NT",
          if: "2 contract level, 2-3 level",
          only: "reading",
          shows: "3+ M, 2+ extra M",
          force: "round",
          artificial: true,
          agrees: "M",
          says: "Any bid but the one asked for shows a maximum, with good support for {M}.",
        },
        { name: "Transfer completed", call: "_M", says: "As asked. It does not promise support." },
      ],
    },
    {
      title: "When they double a transfer",
      after: "... ?x[Jacoby transfer] X",
      if: "5+ partner M",
      rules: [
        SUPER_ACCEPT,
        {
          name: "Transfer completed",
          call: "_M",
          shows: "3+ M",
          agrees: "M",
          says: "I was free to pass, so this shows three or more {M}.",
        },
        {
          name: "Redouble",
          call: "XX",
          shows: "4+ x, good x, 2 M",
          needs: "5+ x or 4+ honours x",
          says: "Only two {M}, and very good {x}.",
        },
        { name: "Transfer refused", call: "P", shows: "2 M", says: "Only two {M}." },
      ],
    },
    {
      title: "When they bid over a transfer",
      after: "... [Jacoby transfer] ??",
      if: "5+ partner M",
      rules: [
        {
          name: "Free acceptance",
          call: "_M",
          if: "2 level",
          shows: "3+ M",
          agrees: "M",
          says: "Three or more {M}.",
        },
        {
          name: "Free acceptance",
          call: "_M",
          if: "3 level",
          shows: "3+ M",
          needs: "4+ M or 1+ extra",
          agrees: "M",
          says: "Support for {M}, and a hand worth competing with.",
        },
        {
          name: "Penalty double",
          call: "X",
          shows: "4+ theirs",
          needs: "1+ extra, stoppers",
          says: "I have their suit, so they should go down.",
        },
        { name: "Pass", call: "P", says: "Too little support to bid freely." },
      ],
    },
    ...AFTER_TRANSFERS,
  ],
};
