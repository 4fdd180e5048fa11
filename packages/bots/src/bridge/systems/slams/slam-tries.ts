import type { Chapter } from "../../bidding/system.ts";

const SLAM_VALUES = "29+ combined x";
/** Each trump past the eighth is worth a point. A void is no bar if every suit is controlled. */
const CAN_ASK =
  "31+ combined x or 9+ fit x, 30+ combined x or 10+ fit x, 1+ short or controls, 1+ aces";

export const SLAM_TRIES: Chapter = {
  title: "When to ask for aces",
  sections: [
    {
      title: "Asking for aces when there is room to show controls",
      after: ["... 3? -", "... 4C[Control bid]|4D[Control bid] -"],
      if: "agreed M, partner has bid, not in game, game forced or contract in M or 4 contract level, game forced or not contested, not signed off, 5+ partner points",
      rules: [
        {
          name: "Blackwood",
          call: "4NT",
          shows: "29+ combined M",
          needs:
            "31+ combined M or 9+ fit M, 30+ combined M or 10+ fit M, 1+ aces, covered, 1+ short",
          force: "round",
          artificial: true,
          agrees: "M",
          says: "No suit is wide open. How many aces do you have?",
        },
      ],
    },
    {
      title: "When partner has no control to show",
      after: "... [Control bid] -|X [Return to trumps] -",
      if: "agreed x",
      rules: [
        {
          name: "Blackwood",
          call: "4NT",
          shows: "31+ combined x",
          needs: "covered, 1+ aces, 1+ short",
          force: "round",
          artificial: true,
          agrees: "x",
          says: "No suit is wide open. How many aces do you have?",
        },
        {
          name: "Pass",
          call: "P",
          if: "contract is game",
          needs: "not covered",
          says: "They could take two quick tricks.",
        },
      ],
    },
    {
      title: "Trying for a slam in an agreed suit",
      after: "... *",
      if: "agreed x, partner has bid, I have bid or 3+ contract level, 1-4 contract level, 5+ partner points",
      rules: [
        {
          name: "Grand slam force",
          call: "5NT",
          shows: "36+ combined x, 1 tops x",
          needs: "first S, first H, first D, first C, 0-4 losers",
          force: "round",
          artificial: true,
          agrees: "x",
          says: "Bid seven with two of the top three {x}.",
        },
        {
          name: "Blackwood",
          call: "4NT",
          shows: SLAM_VALUES,
          needs: CAN_ASK,
          force: "round",
          artificial: true,
          agrees: "x",
          says: "How many aces do you have?",
        },
      ],
    },
    {
      title: "Asking for aces over partner's suit",
      after: "... ?x *",
      if: "not agreed, partner's x, not theirs x, partner has bid, I have bid or 3+ contract level, 5+ partner points",
      rules: [
        {
          name: "Blackwood",
          call: "4NT",
          shows: `8+ fit x, ${SLAM_VALUES}`,
          needs: CAN_ASK,
          force: "round",
          artificial: true,
          agrees: "x",
          says: "I have a fit in {x}. How many aces do you have?",
        },
      ],
    },
    {
      title: "Asking for aces with a suit of one's own",
      after: "... ?? -",
      if: "not agreed, not contract in NT, mine x, 5+ shown x, 6+ partner points",
      rules: [
        {
          name: "Blackwood",
          call: "4NT",
          shows: `8+ fit x or 7+ x, ${SLAM_VALUES}`,
          needs: CAN_ASK,
          force: "round",
          artificial: true,
          agrees: "x",
          says: "How many aces do you have?",
        },
      ],
    },
  ],
};
