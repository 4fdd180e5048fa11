import type { Chapter } from "../../bidding/system.ts";

export const PENALTY_DOUBLES: Chapter = {
  title: "Lead-directing, delayed and penalty doubles",
  sections: [
    {
      title: "Doubling Stayman or a transfer",
      after: ["1NT - 2x", "2NT - 3x"],
      if: "not right's x",
      rules: [
        {
          name: "Lead-directing double",
          call: "X",
          shows: "5+ x, good x",
          needs: "3+ honours x",
          says: "Their bid was artificial, and I want {x} led.",
        },
      ],
    },
    {
      title: "Doubling a reply to an ask for aces",
      after: ["... 4NT - 5x", "... 5NT - 6x", "... 4C[Gerber] - 4x"],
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
      title: "After a lead-directing double",
      after: "... [Lead-directing double] -",
      rules: [{ name: "Pass", call: "P", says: "Partner only asked for a lead." }],
    },
    {
      title: "A delayed double of a part-score",
      after: ["... ?x", "... ?x - -"],
      if: "not we opened, not I have bid, not partner has bid, theirs x, 1-2 contract level",
      rules: [
        {
          name: "Takeout double",
          call: "X",
          if: "unbid y, unbid z, y > z",
          shows: "11+ hcp, 4+ unbid, 0-2 x; 11+ hcp, 3+ unbid, 0-1 x",
          needs: "0-5 long",
          force: "takeout",
          says: "A low double is for takeout until partner has bid: pick an unbid suit.",
        },
      ],
    },
    {
      title: "Doubling with trump tricks",
      after: ["... ?x", "... ?x - -"],
      if: "not we opened, not partner has bid, contract is game, 7+ their x, 2+ contract level",
      rules: [
        {
          name: "Penalty double",
          call: "X",
          shows: "4+ x, 2+ honours x, 3+ quick",
          says: "I expect to beat this with my own trumps and high cards.",
        },
      ],
    },
  ],
};
