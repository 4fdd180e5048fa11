import type { Chapter, Rule, Section } from "../../bidding/system.ts";
import type { Convention } from "../convention.ts";
import { followedBy, ONE_NOTRUMP, ONE_NOTRUMP_OVERCALLS } from "./auctions.ts";
import { GAME_IN_A_MAJOR } from "./responses.ts";

const ESCAPE: Rule = {
  name: "Escape",
  call: "2y",
  if: "not theirs y",
  shows: "5+ y, 0-21 combined",
  needs: "0-19 combined or 6+ y or 0-1 short or 5+ H or 5+ S",
  force: "signoff",
  says: "Natural, and to play: 1NT doubled would be worse.",
};

const REDOUBLE: Rule = {
  name: "Redouble",
  id: "notrump-redouble",
  call: "XX",
  shows: "22+ combined",
  says: "We have most of the points. If they run, double them with trumps.",
};

const runningAfter = (auctions: readonly string[]): Section => ({
  title: "Running from a penalty double",
  after: followedBy(auctions, "X(penalty)"),
  rules: [
    GAME_IN_A_MAJOR,
    ESCAPE,
    { ...ESCAPE, shows: "4+ y, 0-21 combined", needs: "0-17 combined, 4+ second" },
    REDOUBLE,
    { name: "Pass", call: "P", shows: "0-21 combined", says: "I have nowhere better to go." },
  ],
});

export const DOUBLED: Chapter = {
  title: "When they double our notrump",
  sections: [
    runningAfter(ONE_NOTRUMP_OVERCALLS),
    {
      title: "When their double is artificial",
      after: "1NT X(artificial)",
      rules: [{ ...REDOUBLE, needs: "23-24 combined, 0-4 H, 0-4 S, 0-5 long" }],
    },
    {
      title: "When they double in the last seat",
      after: followedBy(ONE_NOTRUMP, "- - X(penalty) - -"),
      rules: [ESCAPE],
    },
    {
      title: "When partner has stood the double",
      after: followedBy(ONE_NOTRUMP, "X(penalty) - -"),
      rules: [
        {
          name: "Escape",
          call: "2y",
          if: "not theirs y",
          shows: "5+ y",
          needs: "good y, 0-14 hcp",
          only: "simulation",
          force: "signoff",
          says: "My five-card suit should be safer than 1NT doubled.",
        },
      ],
    },
    {
      title: "After partner's redouble",
      after: "... [notrump-redouble] *",
      rules: [
        {
          name: "Penalty double",
          call: "X",
          if: "contract in x, not contract is artificial",
          shows: "4+ x",
          says: "We have most of the points, and I have their suit.",
        },
        { name: "Pass", call: "P", says: "The next decision is partner's." },
      ],
    },
  ],
};

/** A weak notrump is doubled too often to give up natural escapes. */
export const NATURAL_ESCAPES: Chapter = {
  title: "Natural escapes from 1NT doubled",
  sections: [runningAfter(["1NT"])],
};

/** Stayman and transfers stay on, which leaves only the minors without a way out. */
export const ESCAPE_BY_REDOUBLE: Convention = {
  title: "Escaping to a minor from 1NT doubled",
  sections: [
    {
      title: "Escaping from a double",
      after: "1NT X(penalty)",
      rules: [
        {
          name: "Escape",
          id: "minor-relay",
          call: "XX",
          shows: "0-22 combined, 5+ m",
          needs: "0-4 H, 0-4 S, 0-19 combined or 6+ m, 0-20 combined or 0-1 tops m",
          force: "round",
          artificial: true,
          says: "A weak hand with a long minor. Bid 2C, which I will pass or correct to 2D.",
        },
      ],
    },
  ],
};
