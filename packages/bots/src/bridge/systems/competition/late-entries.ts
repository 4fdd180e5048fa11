import type { Chapter, Rule } from "../../bidding/system.ts";

export const LEAD_DIRECTING_DOUBLE: Rule = {
  name: "Lead-directing double",
  call: "X",
  if: "contract is artificial, contract in w, not theirs w",
  shows: "5+ w, 2+ honours w",
  needs: "3+ honours w; 6+ w, 4+ hcp w",
  says: "Their bid was artificial, and I want {w} led.",
};

const BOTH_SILENT = "not we opened, not I have bid, not partner has bid";

/** When the hand is theirs, we bid only to take away room, or to find a lead or a sacrifice. */
const OBSTRUCTION: readonly Rule[] = [
  {
    name: "Pre-emptive overcall",
    id: "weak-overcall",
    call: "4y",
    if: "not theirs y, 1+ jumps or major y",
    shows: "7+ y, 4-13 hcp",
    needs: "8+ y, 2+ honours y",
    says: "A very long suit, to take away their room.",
  },
  {
    name: "Pre-emptive overcall",
    id: "weak-overcall",
    call: "3y",
    if: "not theirs y, 1+ jumps",
    shows: "7+ y, 4-10 hcp",
    needs: "good y",
    says: "A long suit, to take away their room.",
  },
  {
    name: "Overcall",
    call: "_y",
    if: "not theirs y, 1-2 level",
    shows: "5+ y, 8+ hcp",
    needs: "good y, 6+ y or 5+ second, 9+ hcp",
    says: "A good suit, to suggest a lead or a sacrifice.",
  },
  {
    name: "Overcall",
    call: "_y",
    if: "not theirs y, 3 level",
    shows: "6+ y, 9+ hcp",
    needs: "good y, 6.5+ tricks",
    says: "A good long suit, to suggest a lead or a sacrifice.",
  },
  LEAD_DIRECTING_DOUBLE,
  { name: "Pass", call: "P", says: "The hand belongs to them." },
];

export const AGAINST_STRENGTH: Chapter = {
  title: "When the hand belongs to them",
  sections: [
    {
      title: "Over their strong opening",
      after: [
        "2C(artificial)|2x(natural)(forcing)|2x(natural)(strong)",
        "2C(artificial)|2x(natural)(forcing)|2x(natural)(strong) - 2?|3x",
      ],
      rules: [...OBSTRUCTION],
    },
    {
      title: "When they are forced to game",
      after: "... ??",
      if: `${BOTH_SILENT}, they forced game, 1-3 contract level, not contract is game`,
      rules: [...OBSTRUCTION],
    },
  ],
};

export const LATE_ENTRIES: Chapter = {
  title: "Late entries and lead-directing doubles",
  sections: [
    {
      title: "Doubling a reply to an ask for aces",
      after: "... [Blackwood]|[Gerber]|[King ask] - ?x(artificial)",
      if: "not our contract, not theirs x, not partner has bid",
      rules: [
        {
          name: "Lead-directing double",
          call: "X",
          shows: "2+ tops x; 0 x",
          says: "Their bid was artificial, and I want {x} led.",
        },
      ],
    },
    {
      title: "Doubling an artificial bid",
      after: "... ??(artificial)",
      if: `${BOTH_SILENT}`,
      rules: [LEAD_DIRECTING_DOUBLE],
    },
    {
      title: "After a lead-directing double",
      after: "... [Lead-directing double] -",
      rules: [{ name: "Pass", call: "P", says: "Partner only asked for a lead." }],
    },
    {
      title: "When they stop in one notrump",
      after: ["1x - 1NT - -", "1x - 1z - 1NT - -"],
      rules: [
        {
          name: "Balancing overcall",
          call: "2y",
          if: "unbid y",
          shows: "5+ y, 7-14 hcp",
          needs: "6+ y, 2+ honours y; good y, 9+ hcp, 0-1 short",
          says: "A long suit. They have stopped low, so partner has points.",
        },
        {
          name: "Balancing double",
          call: "X",
          if: "0-3 their H, 0-3 their S",
          shows: "10+ hcp, 0-2 x, 3+ unbid",
          needs: "0-1 x, 4+ H, 4+ S",
          force: "takeout",
          says: "Takeout of {x}.",
        },
      ],
    },
    {
      title: "When they stop in a long suit",
      after: ["1x - 1? - 2x - -", "1NT - 2? - 2x - -"],
      if: "theirs x",
      rules: [
        {
          name: "Balancing overcall",
          call: "2M",
          if: "unbid M",
          shows: "5+ M, 7-14 hcp",
          needs: "0-2 x, 2+ honours M or 6+ M",
          says: "A long suit. They have stopped low, so partner has points.",
        },
        {
          name: "Balancing overcall",
          call: "_m",
          if: "unbid m",
          shows: "6+ m, 8-14 hcp",
          needs: "good m",
          says: "A long suit. They have stopped low, so partner has points.",
        },
      ],
    },
    {
      title: "A delayed double of a part-score",
      after: ["... ?x(natural)", "... ?x(natural) - -"],
      if: `${BOTH_SILENT}, 1-2 contract level, 0-21 their points`,
      rules: [
        {
          name: "Takeout double",
          call: "X",
          if: "unbid y, unbid z, y > z",
          shows: "11+ hcp, 4+ unbid, 0-2 x; 11+ hcp, 3+ unbid, 0-1 x",
          needs: "0-5 long, 0-1 x or 13+ hcp",
          force: "takeout",
          says: "A low double is for takeout until partner has bid: pick an unbid suit.",
        },
      ],
    },
  ],
};
