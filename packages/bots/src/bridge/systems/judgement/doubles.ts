import type { Section } from "../../bidding/system.ts";

/** We have shown the strength for game, so partner's pass was forcing. */
const OUR_HAND =
  "balancing, not doubled, in game or game forced, 22+ our points or 22+ our strength or game forced";

/** Doubles that come before any thought of bidding on. */
export const SURE_DOUBLES: readonly Section[] = [
  {
    title: "With their contract beaten in hand",
    after: "... *",
    if: "not our contract, not contract is artificial, 4+ contract level",
    rules: [
      {
        name: "Penalty double",
        call: "X",
        if: "7 contract level, contract in NT",
        needs: "1+ aces",
        says: "They cannot take every trick while I hold an ace.",
      },
      {
        name: "Penalty double",
        call: "X",
        if: "7 contract level, contract in x",
        needs: "ace x or 2+ trumps x",
        says: "I have enough tricks of my own to beat it.",
      },
      {
        name: "Penalty double",
        call: "X",
        if: "6 contract level, contract in NT",
        needs: "2+ aces; ace x, king x",
        says: "I have enough tricks of my own to beat it.",
      },
      {
        name: "Penalty double",
        call: "X",
        if: "6 contract level, contract in x",
        needs: "2+ trumps x; 1+ trumps x, 2.5+ defence x; 3.5+ defence x",
        says: "I have enough tricks of my own to beat it.",
      },
      {
        name: "Penalty double",
        call: "X",
        if: "5 contract level, contract in x",
        needs: "2+ trumps x, 3+ defence x",
        says: "I have enough tricks of my own to beat it.",
      },
      {
        name: "Penalty double",
        call: "X",
        if: "4 contract level, contract in x",
        needs: "2+ trumps x, 4+ defence x",
        says: "I have enough tricks of my own to beat it.",
      },
    ],
  },
];

/** Doubles for when there is nothing to bid. */
export const DOUBLES: readonly Section[] = [
  {
    title: "Doubling a part-score for takeout",
    after: "... *",
    if: "not our contract, contract in x, not contract is artificial, not agreed, not I pre-empted, 1-2 contract level or 3 contract level, 7+ their x or not partner has bid, 0-2 my calls, 1-2 contract level or 0-1 my calls or not partner has bid",
    rules: [
      {
        name: "Takeout double",
        call: "X",
        if: "partner has bid",
        shows: "0-2 x, 20+ combined",
        needs: "21+ combined, 3+ unbid, 0-5 long, 1.5+ quick, 2+ extra",
        force: "takeout",
        says: "We have our share of the points, and I am short in {x}. Choose a suit, or pass with trumps.",
      },
      {
        name: "Takeout double",
        call: "X",
        if: "not partner has bid",
        shows: "0-2 x, 10+ hcp",
        needs: "15+ hcp, 3+ extra, 3+ unbid, 0-5 long",
        force: "takeout",
        says: "I am short in {x}, and too strong to let them play there. Choose a suit.",
      },
    ],
  },
  {
    title: "When partner's strong opening has been outbid",
    after: "2C(artificial) * * ?? - -",
    if: "not our contract, not contract is artificial",
    rules: [
      {
        name: "Penalty double",
        call: "X",
        says: "Partner's pass was forcing, and I have nothing to bid.",
      },
    ],
  },
  {
    title: "Doubling for penalty",
    after: "... *",
    if: "not our contract, not contract is artificial, 1+ contract level",
    rules: [
      {
        name: "Penalty double",
        call: "X",
        if: "partner has bid, contract in x, 3+ contract level",
        needs: "23+ combined, 4+ x, 2+ quick or 2+ honours x",
        says: "We have most of the points, so they should go down.",
      },
      {
        name: "Penalty double",
        call: "X",
        if: "partner has bid, 4+ contract level",
        needs: "24+ combined; 21+ combined, 2.5+ quick",
        says: "We have most of the points, so they should go down.",
      },
      {
        name: "Penalty double",
        call: "X",
        if: OUR_HAND,
        says: "This is our hand, so they may not play undoubled.",
      },
      {
        name: "Pass",
        call: "P",
        if: OUR_HAND,
        shows: "0-0.5 quick",
        only: "simulation",
        says: "This is our hand, but I have no defence at all.",
      },
      {
        name: "Penalty double",
        call: "X",
        if: "in game, balancing, 5+ contract level, partner has bid",
        needs: "21+ combined, 1.5+ quick",
        says: "We bid our game to make, so they may not play undoubled.",
      },
      {
        name: "Penalty double",
        call: "X",
        if: "partner has bid, contract in NT",
        shows: "21+ combined",
        needs: "23+ combined",
        says: "We have most of the points, so they should go down.",
      },
      {
        name: "Penalty double",
        call: "X",
        if: "partner has bid, contract in x, 1-2 contract level",
        shows: "20+ combined, 4+ x",
        needs: "21+ combined, 1+ honours x, 2+ trumps x",
        says: "We have more than half of the points, and I have their trumps.",
      },
      {
        name: "Penalty double",
        call: "X",
        if: "balancing, 19+ shown points",
        shows: "20+ hcp",
        says: "After so strong an opening, they may not play undoubled.",
      },
      {
        name: "Penalty double",
        call: "X",
        if: "contract is game",
        needs: "19+ hcp, 3.5+ quick",
        says: "I have too many points to let them play so high undoubled.",
      },
      {
        name: "Penalty double",
        call: "X",
        if: "5+ contract level, contract in x",
        needs: "16+ hcp, 3+ defence x",
        says: "I have too many tricks to let them play so high undoubled.",
      },
      {
        name: "Penalty double",
        call: "X",
        if: "contract in x, contract is game",
        needs:
          "3.5+ defence x, 1+ trumps x; 22+ combined, 2+ defence x; 20+ combined, 3+ defence x",
        only: "simulation",
        says: "I expect their contract to fail.",
      },
      {
        name: "Penalty double",
        call: "X",
        if: "contract in x, 3-4 contract level, not contract is game, partner has bid or 4 contract level",
        shows: "2+ x",
        needs: "3+ x, 3+ defence x, 21+ combined",
        says: "I expect their contract to fail.",
      },
      {
        name: "Penalty double",
        call: "X",
        if: "contract in NT, partner has bid",
        shows: "7+ hcp",
        needs: "22+ combined; 20+ combined, good x, 5+ x",
        says: "I expect their contract to fail.",
      },
    ],
  },
];

/** What partner's double asks comes first. */
export const AFTER_DOUBLES: readonly Section[] = [
  {
    title: "When partner has doubled their pre-empt on high cards",
    after: ["5y X -", "5y - - X -", "?y - 5y X -"],
    rules: [
      {
        name: "Long suit",
        call: "_x",
        if: "not theirs x",
        shows: "6+ x, 0-1 y",
        needs: "7+ x, 2+ honours x; 0 y, 8+ hcp",
        says: "With such long {x}, we should do better to play than to defend.",
      },
    ],
  },
  {
    title: "When partner has doubled for penalty",
    after: "... X(penalty) -",
    rules: [
      {
        name: "Pass",
        call: "P",
        says: "Partner expects to beat their contract.",
      },
    ],
  },
  {
    title: "Leaving a takeout double in",
    after: "... X(takeout) -",
    if: "not our contract",
    rules: [
      {
        name: "Penalty pass",
        call: "P",
        if: "contract in x",
        shows: "4+ x",
        needs: "2+ trumps x, 5+ x or 3+ trumps x or 21+ combined",
        says: "With so many of their trumps, we should do better to defend.",
      },
      {
        name: "Penalty pass",
        call: "P",
        if: "4+ contract level",
        shows: "0-6 long",
        needs: "0-5 long",
        says: "This is too high to look for a fit, so we had better defend.",
      },
      {
        name: "Penalty pass",
        call: "P",
        if: "contract in x, 3 contract level",
        shows: "3+ x",
        needs: "0-4 long, stopper x; 4+ x",
        says: "With no fit to bid, we should do better to defend.",
      },
    ],
  },
];
