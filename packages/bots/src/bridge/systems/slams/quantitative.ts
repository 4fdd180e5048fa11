import type { Chapter } from "../../bidding/system.ts";

export const QUANTITATIVE: Chapter = {
  title: "Slam invitations",
  sections: [
    {
      title: "Inviting a slam in notrump",
      after: "... 1NT|2NT|3NT -",
      if: "not agreed, partner balanced or contract is game, 10+ partner points",
      rules: [
        {
          name: "Quantitative raise",
          call: "4NT",
          shows: "32+ possible, 30-32 combined",
          needs: "semibalanced, 33+ possible, 31+ combined or 5+ long",
          force: "invite",
          says: "Bid 6NT with a maximum. It does not ask for aces.",
        },
      ],
    },
    {
      title: "Answering a quantitative raise",
      after: "... [Quantitative raise] -",
      rules: [
        {
          name: "Small slam",
          call: "6M",
          shows: "8+ fit M, 32+ combined M, 1+ extra M",
          force: "signoff",
          says: "A fit in {M}, and more than a minimum.",
        },
        {
          name: "Slam invitation",
          call: "5NT",
          if: "15-17 shown points, 17+ shown most",
          shows: "32 combined",
          needs: "5+ long",
          force: "invite",
          says: "Neither minimum nor maximum. The choice is yours.",
        },
        {
          name: "Small slam",
          call: "6NT",
          shows: "32+ combined, 1+ extra or 33+ combined",
          force: "signoff",
          says: "More than a minimum.",
        },
        {
          name: "Small slam",
          call: "6x",
          shows: "8+ fit x or 6+ x, 31+ combined x",
          force: "signoff",
          only: "simulation",
          says: "Twelve tricks should be easier with {x} as trumps.",
        },
        {
          name: "Sign-off",
          call: "5M",
          shows: "8+ fit M",
          force: "signoff",
          says: "A minimum, with a fit in {M}.",
        },
        { name: "Pass", call: "P", says: "A minimum." },
      ],
    },
    {
      title: "Answering a grand slam invitation",
      after: "... [Grand slam invitation] -",
      rules: [
        {
          name: "Grand slam",
          call: "7NT",
          shows: "37+ combined",
          force: "signoff",
          says: "A maximum.",
        },
        { name: "Small slam", call: "6NT", force: "signoff", says: "Less than a maximum." },
      ],
    },
    {
      title: "Answering a slam invitation",
      after: "... ?x[Slam invitation] -",
      rules: [
        {
          name: "Small slam",
          call: "6x",
          shows: "32+ combined x, 1+ extra x",
          force: "signoff",
          says: "More than a minimum.",
        },
        { name: "Pass", call: "P", says: "A minimum." },
      ],
    },
    {
      title: "After five notrump",
      after: "... 5NT[Slam invitation] -",
      rules: [
        {
          name: "Small slam",
          call: "6NT",
          shows: "33+ combined",
          force: "signoff",
          says: "We have enough between us.",
        },
        { name: "Pass", call: "P", says: "We are just short of a slam." },
      ],
    },
  ],
};
