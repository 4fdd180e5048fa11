import type { Rule } from "../../bidding/system.ts";
import type { Convention } from "../convention.ts";
import { INVITATION, OWN_SUIT, RAISE_TO_GAME } from "./advances.ts";
import { entry } from "./entries.ts";

/** With no penalty double, strong hands have to bid their suits too. */
const MOST = 19;

const TWO_SUITS = "5+ long, 5+ second or 0-1 short";

const minorAnd = (call: string, shows: string, says: string): Rule[] =>
  entry({ name: "DONT two suits", id: "dont-minor", call, shows, needs: TWO_SUITS, says }, MOST);

/** Disturb the opponents' notrump: every hand with shape gets in, and stops at the two level. */
export const DONT: Convention = {
  title: "DONT",
  replaces: {
    "over-notrump-double": [],
    "over-notrump-clubs": [],
    "over-notrump-overcall": [
      ...entry(
        {
          name: "DONT majors",
          id: "over-notrump-majors",
          call: "2H",
          shows: "4+ H, 4+ S",
          needs: "5+ H or 5+ S",
          says: "Both majors. Pass, or correct to spades.",
        },
        MOST,
      ),
      ...entry(
        {
          name: "DONT spades",
          id: "over-notrump-long-suit",
          call: "2S",
          shows: "6+ S",
          needs: "0-4 second, good S or 11+ hcp",
          says: "Long spades. With a better hand I would double first.",
        },
        12,
      ),
      ...entry(
        {
          name: "DONT one-suiter",
          id: "over-notrump-one-suiter",
          call: "X",
          shows: "6+ long",
          needs: "6+ y, 0-4 second, good y or 11+ hcp",
          force: "takeout",
          artificial: true,
          says: "One long suit. Bid two clubs to find out which.",
        },
        MOST,
      ),
      ...minorAnd("2D", "4+ D, 4+ H or 4+ S", "Diamonds and a major."),
      ...minorAnd("2C", "4+ C, 4+ D or 4+ H or 4+ S", "Clubs and a higher suit."),
    ],
    "over-notrump-pass": [{ name: "Pass", call: "P", says: "It takes shape to bid over 1NT." }],
  },
  sections: [
    {
      title: "Answering the DONT double",
      after: "... [DONT one-suiter] -|XX",
      rules: [
        {
          name: "Penalty pass",
          call: "P",
          if: "doubled",
          shows: "22+ combined",
          needs: "14+ hcp, semibalanced",
          says: "We have most of the points, so 1NT should go down.",
        },
        {
          name: "Own suit",
          call: "2y",
          if: "y > C",
          shows: "6+ y, 0-12 hcp",
          needs: "good y",
          says: "A good long suit of my own.",
        },
        {
          name: "DONT relay",
          id: "over-notrump-relay",
          call: "2C",
          says: "Pass with clubs, or bid your suit.",
        },
      ],
    },
    {
      title: "Answering a minor and a higher suit",
      after: "... 2x[dont-minor] -|X",
      rules: [
        {
          name: "DONT enquiry",
          id: "dont-ask",
          call: "2NT",
          shows: "22+ combined",
          needs: "14+ hcp",
          force: "round",
          artificial: true,
          says: "A strong hand. Which is your other suit?",
        },
        { ...OWN_SUIT, if: "2 level, major y, y > H or D > x" },
        {
          name: "Pass",
          call: "P",
          shows: "2+ x",
          needs: "4+ x; 3 x, 0-3 H or 0-3 S; 0-2 H; 0-2 S",
          says: "Your {x} will do.",
        },
        {
          name: "Pass or correct",
          id: "dont-ask",
          call: "2D",
          says: "Pass if diamonds are your other suit, and otherwise bid it.",
        },
        {
          name: "Pass or correct",
          id: "dont-ask",
          call: "2H",
          if: "x > C",
          says: "Pass if hearts are your other suit, and otherwise bid spades.",
        },
      ],
    },
    {
      title: "Showing the other suit",
      after: "... 2x[dont-minor] * [dont-ask] -|X",
      rules: [
        {
          name: "Pass",
          call: "P",
          if: "contract in y",
          shows: "4+ y",
          says: "My other suit is {y}.",
        },
        {
          name: "Second suit",
          id: "dont-second-suit",
          call: "_y",
          if: "y > x, not contract in y",
          shows: "4+ y",
          says: "My other suit is {y}.",
        },
      ],
    },
    {
      title: "After hearing the other suit",
      after: "... ?M[dont-second-suit] -",
      rules: [RAISE_TO_GAME, INVITATION],
    },
  ],
};
