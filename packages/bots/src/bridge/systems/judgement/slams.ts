import type { Section } from "../../bidding/system.ts";

/** Judgement when the points alone may be enough for twelve tricks. */
export const SLAMS: readonly Section[] = [
  {
    title: "Slams on power",
    after: "... *",
    if: "partner has bid, 6+ partner points, not I signed off, not I bid game or our contract",
    rules: [
      {
        name: "Grand slam",
        call: "7NT",
        if: "4+ contract level or contract in NT",
        shows: "37+ combined, stoppers",
        needs: "semibalanced",
        says: "We have 37 points between us.",
      },
      {
        name: "Small slam",
        call: "6x",
        if: "not theirs x, 1-5 contract level",
        shows: "8+ fit x, 33+ combined x",
        needs: "28+ combined",
        says: "We have a fit in {x}, and 33 points between us.",
      },
      {
        name: "Small slam",
        call: "6x",
        if: "not theirs x, 1-5 contract level",
        shows: "6+ x, 32+ combined x",
        needs: "4+ honours x, 28+ combined, 2+ aces",
        says: "My {x} need no support, and we have the points for a slam.",
      },
      {
        name: "Small slam",
        call: "6NT",
        if: "1-5 contract level",
        shows: "31+ combined, stoppers",
        needs: "1+ short or 33+ combined",
        says: "We should have about 33 points between us, which is enough for a slam.",
      },
      {
        name: "Small slam",
        call: "6x",
        if: "not theirs x, 3-5 contract level",
        shows: "8+ fit x, 30+ combined x",
        needs: "2+ aces, 27+ combined, controls",
        says: "We have a fit in {x}, and the points and controls for a slam.",
      },
      {
        name: "Small slam",
        call: "6NT",
        if: "3-5 contract level",
        shows: "29+ combined, stoppers",
        needs: "30+ combined or 6+ long, 5+ long, 1+ aces, 2+ short",
        says: "A long suit makes up for a point or two.",
      },
    ],
  },
];
