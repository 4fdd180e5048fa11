import type { Chapter, Rule } from "../../bidding/system.ts";

const FORCE: Rule = {
  name: "Grand slam force",
  call: "5NT",
  shows: "8+ fit x, 1 tops x",
  needs: "0 side losers x; 1 side losers x, 36+ slam x, first S, first H, first D, first C",
  force: "round",
  artificial: true,
  agrees: "x",
  says: "Bid seven with two of the top three {x}.",
};

export const GRAND_SLAM_FORCE: Chapter = {
  title: "The grand slam force",
  sections: [
    {
      title: "Asking about trumps for a grand slam",
      after: "... ?x(natural) -",
      if: "agreed x or not agreed, 1-4 contract level, 10+ partner points or 6+ partner x",
      rules: [FORCE],
    },
    {
      title: "Asking about trumps for a grand slam",
      after: "... *",
      if: "agreed x, partner has bid, 1-4 contract level",
      rules: [FORCE],
    },
    {
      title: "Answering the grand slam force",
      after: "... [Grand slam force] -",
      if: "agreed x",
      rules: [
        {
          name: "Grand slam",
          call: "7x",
          shows: "2+ tops x",
          force: "signoff",
          says: "Two of the top three {x}.",
        },
        {
          name: "Small slam",
          call: "6x",
          shows: "0-1 tops x",
          force: "signoff",
          says: "Fewer than two of the top three {x}.",
        },
      ],
    },
    {
      title: "After the answer to the grand slam force",
      after: "... [Grand slam force] * [Small slam]|[Grand slam] -",
      rules: [{ name: "Pass", call: "P", says: "Partner's trumps have decided it." }],
    },
  ],
};

export const FIVE_OF_A_MAJOR: Chapter = {
  title: "Five of a major",
  sections: [
    {
      title: "Answering five of a major",
      after: "... 5M[Five of a major] -",
      rules: [
        {
          name: "Small slam",
          call: "6M",
          if: "not contested",
          shows: "2+ tops M; 4+ M, 3+ extra M",
          force: "signoff",
          says: "Good trumps, or four of them and much to spare.",
        },
        {
          name: "Small slam",
          call: "6M",
          if: "theirs x",
          shows: "control x",
          force: "signoff",
          says: "I can stop them taking two tricks in {x}.",
        },
        { name: "Pass", call: "P", says: "I lack what partner asked for." },
      ],
    },
    {
      title: "Five of a major",
      after: "... 3M|4M -",
      if: "agreed M, 5+ partner points",
      rules: [
        {
          name: "Five of a major",
          call: "5M",
          if: "not contested",
          shows: "31+ combined M",
          needs: "0 tops M, covered, 0-3 side losers M, 3+ aces or 0-1 side losers M",
          force: "invite",
          says: "Bid six with good trumps.",
        },
        {
          name: "Five of a major",
          call: "5M",
          if: "theirs x",
          shows: "33+ combined M",
          needs: "not control x, 28+ combined",
          force: "invite",
          says: "Bid six with control of their suit.",
        },
      ],
    },
  ],
};
