import type { Chapter, Rule } from "../../bidding/system.ts";
import { followedBy, ONE_NOTRUMP } from "./auctions.ts";
import { GAME_IN_A_MAJOR } from "./responses.ts";

const TAKEOUT = {
  name: "Takeout double",
  id: "notrump-takeout",
  call: "X",
  force: "takeout",
} as const;

const OPENERS_PASS: Rule = { name: "Pass", call: "P", says: "My opening has described my hand." };

/** The later rounds, once they have come in over our notrump. */
export const COMPETING: Chapter = {
  title: "Competing after our notrump",
  sections: [
    {
      title: "Responder's next call when they bid over Stayman or a transfer",
      after: ["... [Stayman]|[Jacoby transfer] ?y - -|?y", "... [Transfer completed] ?y"],
      if: "1-3 contract level",
      rules: [
        { ...GAME_IN_A_MAJOR, if: "5+ shown M", shows: "8+ fit M, 25-31 combined M" },
        {
          name: "Penalty double",
          call: "X",
          shows: "22+ combined, 3+ y",
          needs: "23+ combined, 4+ y",
          says: "I have their suit, and we have most of the points.",
        },
        {
          name: "Five-card major",
          call: "3M",
          if: "0-3 shown M, not theirs M",
          shows: "5+ M, 24+ combined",
          force: "game",
          says: "Five or more {M}, and enough for game. Raise with three.",
        },
        {
          name: "Game in notrump",
          call: "3NT",
          shows: "25-31 combined, stoppers",
          says: "Enough for game, with their suit stopped.",
        },
        {
          name: "Cue bid",
          id: "notrump-stopper-ask",
          call: "3y",
          shows: "25+ combined",
          force: "game",
          artificial: true,
          says: "Enough for game. Show a major, or a stopper in {y}.",
        },
        {
          name: "Competitive bid",
          id: "notrump-competitive",
          call: "_M",
          if: "5+ shown M, 2-3 level",
          shows: "8+ fit M, 19-24 combined M",
          needs: "21+ combined M or 9+ fit M",
          agrees: "M",
          says: "Long {M}, but too little to insist on game.",
        },
        {
          name: "Competitive bid",
          id: "notrump-competitive",
          call: "2M",
          if: "5+ shown M",
          shows: "0-22 combined",
          needs: "18+ combined",
          says: "Long {M}, but too little for game.",
        },
        {
          name: "Invitation",
          id: "notrump-invitation",
          call: "2NT",
          shows: "23-24 combined, stoppers",
          force: "invite",
          says: "Their suit is stopped. Bid 3NT with more than a minimum.",
        },
        {
          name: "Penalty double",
          call: "X",
          shows: "22+ combined, 3+ y",
          needs: "23+ combined",
          says: "I have their suit, and we have most of the points.",
        },
        {
          name: "Game in notrump",
          call: "3NT",
          shows: "25-31 combined",
          says: "Enough for game.",
        },
      ],
    },
    {
      title: "Answering responder's cue bid",
      after: "... [notrump-stopper-ask] -|X",
      rules: [
        {
          name: "Support",
          call: "4M",
          if: "5+ partner M",
          shows: "3+ M",
          agrees: "M",
          says: "Support for {M}.",
        },
        {
          name: "Major shown",
          call: "_M",
          if: "not theirs M, 0-4 partner H, 0-4 partner S",
          shows: "4+ M",
          says: "Four or more {M}.",
        },
        { name: "Game in notrump", call: "3NT", shows: "stoppers", says: "I stop their suit." },
      ],
    },
    {
      title: "When responder has competed",
      after: "... ?y[overcalled-sign-off]|?y[notrump-competitive]|?y[Weak takeout] *",
      rules: [
        {
          name: "Competitive raise",
          call: "3y",
          if: "not our contract",
          shows: "4+ y",
          agrees: "y",
          force: "signoff",
          says: "With nine {y} between us, we can afford the three level.",
        },
        {
          name: "Penalty double",
          call: "X",
          if: "contract in x, 3+ contract level",
          shows: "4+ x",
          needs: "3+ trumps x",
          says: "I have their suit, so they should go down.",
        },
        OPENERS_PASS,
      ],
    },
    {
      title: "When they outbid us again",
      after: [
        "... [overcalled-sign-off]|[notrump-competitive]|[notrump-takeout] ?? - -",
        "... [overcalled-sign-off]|[notrump-competitive]|[notrump-takeout] * * ??",
        "... [overcalled-sign-off]|[notrump-competitive]|[notrump-takeout] * * * - ?? - -",
      ],
      if: "3 contract level, contract in x",
      rules: [
        {
          name: "Penalty double",
          call: "X",
          shows: "22+ combined",
          needs: "23+ combined, 3+ x, 1+ trumps x",
          says: "We have most of the points, so they should go down.",
        },
      ],
    },
    {
      title: "When they run from responder's double",
      after: followedBy(ONE_NOTRUMP, "?? X(penalty) ?x"),
      if: "not contract is artificial",
      rules: [
        {
          name: "Penalty double",
          call: "X",
          shows: "4+ x",
          needs: "1+ trumps x",
          says: "We have most of the points, and I have their suit.",
        },
        OPENERS_PASS,
      ],
    },
    {
      title: "When their overcall comes round to opener",
      after: "1NT 2x(natural) - -",
      rules: [
        {
          name: "Competitive bid",
          call: "2M",
          if: "not theirs M",
          shows: "5+ M",
          needs: "1+ extra or good M",
          says: "A good five-card major.",
        },
        {
          ...TAKEOUT,
          shows: "2 x, 1+ extra",
          needs: "0-2 hcp x or ace x, 3+ unbid",
          says: "Only two {x}, and more than a minimum. Choose a suit, or pass with trumps.",
        },
        OPENERS_PASS,
      ],
    },
    {
      title: "Leaving the decision to partner",
      after: followedBy(ONE_NOTRUMP, "?? - *"),
      if: "not contract in NT",
      rules: [
        {
          name: "Competitive bid",
          call: "2M",
          if: "0-3 their M",
          shows: "5+ M, 1+ extra",
          says: "A good five-card major.",
        },
        OPENERS_PASS,
      ],
    },
    {
      title: "Responder's second chance",
      after: [
        "1NT - - 2x(natural) - -",
        "1NT - - X|2? - 2x(natural)",
        "1NT - - X|2? - 2? - 2x(natural) - -",
        "1NT X|2? - 2x(natural) - -",
        "1NT X|2? - 2? - 2x(natural)",
      ],
      rules: [
        {
          name: "Sign-off",
          id: "notrump-competitive",
          call: "2y",
          if: "0-3 their y",
          shows: "5+ y, 18-23 combined",
          needs: "19+ combined",
          force: "signoff",
          says: "A long suit, worth competing with.",
        },
        {
          name: "Sign-off",
          id: "notrump-competitive",
          call: "3y",
          if: "0-3 their y, x > y",
          shows: "6+ y, 19-23 combined",
          force: "signoff",
          says: "A long suit, worth competing with.",
        },
        {
          ...TAKEOUT,
          shows: "0-2 x, 20-24 combined",
          needs: "21+ combined, 3+ unbid",
          says: "We have half of the points, and I am short in {x}. Choose a suit, or pass with trumps.",
        },
      ],
    },
    {
      title: "Answering a takeout double after our notrump",
      after: "... ?x X[notrump-takeout] -",
      if: "3 contract level",
      rules: [
        {
          name: "Answer",
          call: "4M",
          shows: "4+ M",
          needs: "1+ extra M",
          says: "Four {M}, and enough for game.",
        },
        { name: "Answer", call: "_M", shows: "4+ M", says: "Four or more {M}." },
        {
          name: "Game in notrump",
          call: "3NT",
          shows: "stopper x",
          needs: "0-3 x",
          says: "I stop their suit.",
        },
        {
          name: "Penalty pass",
          call: "P",
          shows: "2+ x",
          needs: "3+ x or 0-4 long",
          says: "With no fit to bid, we should do better to defend.",
        },
        { name: "Answer", call: "_y", shows: "4+ y", says: "My longest suit." },
      ],
    },
    {
      title: "Choosing a suit for partner's double after our notrump",
      after: "... [notrump-takeout] -",
      if: "2 contract level, contract in x",
      rules: [
        {
          name: "Penalty pass",
          call: "P",
          shows: "4+ x",
          needs: "2+ trumps x or 5+ x; 1+ trumps x, 21+ combined",
          says: "With so many of their trumps, we should do better to defend.",
        },
        {
          name: "Answer",
          call: "2y",
          if: "0-3 their y",
          shows: "4+ y",
          force: "signoff",
          says: "My cheapest long suit.",
        },
        {
          name: "Answer",
          call: "_y",
          if: "0-3 their y",
          shows: "4+ y",
          force: "signoff",
          says: "My longest suit.",
        },
        { name: "Answer", call: "_y", shows: "3+ y", force: "signoff", says: "My best suit." },
      ],
    },
  ],
};
