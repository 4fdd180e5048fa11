import type { Suit } from "@parlor/core/bridge";
import type { Chapter, Rule } from "../../bidding/system.ts";
import { SLAM_VALUES } from "./slam-tries.ts";

type Terms = Pick<Rule, "if" | "shows" | "needs" | "says">;

const CONTROL = { name: "Control bid", force: "round", artificial: true, agrees: "x" } as const;

/** A control bid for each of these bids, which come cheapest first. */
const controlBids = (
  bids: readonly (readonly [number, Suit])[],
  termsFor: (suit: Suit) => Terms,
): Rule[] =>
  bids.map(([level, suit]) => {
    const terms = termsFor(suit);
    const when = [`0 jumps, not agreed ${suit}`, terms.if ?? []].flat().join(", ");
    return { ...CONTROL, ...terms, call: `${level}${suit}`, if: when };
  });

const BELOW_FOUR_SPADES = [
  [3, "S"],
  [4, "C"],
  [4, "D"],
  [4, "H"],
] as const;
const BELOW_FIVE_DIAMONDS = [
  [4, "D"],
  [4, "H"],
  [4, "S"],
  [5, "C"],
] as const;
const ABOVE_GAME = [
  [4, "S"],
  [5, "C"],
  [5, "D"],
  [5, "H"],
] as const;

/** With a minor agreed, four of a major in which one of us is long is a place to play. */
const belowFiveOfMinor = (suit: Suit): string =>
  `4 level or x > ${suit}, not major ${suit} or 0-4 shown ${suit}, not major ${suit} or 0-4 partner ${suit}`;

const firstRound = (suit: Suit, values: string, needs: string): Terms => ({
  shows: `${values}, first ${suit}`,
  needs,
  says: `The ace or a void in {${suit}}, and hopes of a slam.`,
});

/** An ace is shown whatever the hand, and a king or a singleton with any interest at all. */
const inReply = (suit: Suit): Terms => ({
  shows: `control ${suit}`,
  needs: `ace ${suit}; king ${suit}, 29.5+ slam x; 0-1 ${suit}, 30.5+ slam x`,
  says: `Control of {${suit}}, which costs nothing to show below game.`,
});

const RETURN: Rule = {
  name: "Return to trumps",
  call: "_x",
  agrees: "x",
  says: "Nothing more to show.",
};

export const CONTROL_BIDS: Chapter = {
  title: "Control bids",
  sections: [
    {
      title: "Answering a control bid above game",
      after: "... 4S[Control bid]|5?[Control bid] -|X",
      if: "agreed x, major x",
      rules: [
        {
          name: "Small slam",
          call: "6x",
          shows: "covered",
          needs: "1+ keycards x, 31.5+ slam x",
          force: "signoff",
          says: "I control the other suits.",
        },
        ...controlBids(ABOVE_GAME, (suit) => ({
          if: `x > ${suit}`,
          shows: `control ${suit}`,
          needs: `ace ${suit} or king ${suit}`,
          says: `Control of {${suit}}.`,
        })),
        RETURN,
      ],
    },
    {
      title: "Answering a control bid",
      after: "... [Control bid] -|X",
      if: "agreed x, major x",
      rules: [
        ...controlBids([[3, "D"], [3, "H"], ...BELOW_FOUR_SPADES], (suit) => ({
          ...inReply(suit),
          if: `3 level or x > ${suit}`,
        })),
        { ...RETURN, shows: "0-34 combined x" },
      ],
    },
    {
      title: "Answering a control bid with a minor agreed",
      after: "... [Control bid] -|X",
      if: "agreed x, not major x",
      rules: [
        {
          name: "Small slam",
          call: "6x",
          shows: "29+ combined x, covered",
          needs: "31+ slam x, 2+ keycards x",
          force: "signoff",
          says: "I control the other suits, and have more than a minimum.",
        },
        ...controlBids(BELOW_FIVE_DIAMONDS, (suit) => ({
          ...inReply(suit),
          if: belowFiveOfMinor(suit),
        })),
        RETURN,
      ],
    },
    {
      title: "When the controls have been shown",
      after: "... [Control bid] -|X [Return to trumps] -",
      if: "agreed x, contract is game",
      rules: [
        {
          name: "Small slam",
          call: "6x",
          shows: "28+ combined x, covered",
          needs: `${SLAM_VALUES}, 2+ keycards x`,
          force: "signoff",
          says: "Every suit is controlled, and we have the values for a slam.",
        },
        {
          name: "Pass",
          call: "P",
          needs: "not covered",
          says: "They could take two quick tricks.",
        },
      ],
    },
    {
      title: "Control bids",
      after: "... ?? -|X",
      if: "agreed x, major x, our contract, not in game, 3-4 contract level, game forced or contract in x, game forced or not contested, not signed off",
      rules: controlBids(BELOW_FOUR_SPADES, (suit) => ({
        ...firstRound(suit, "29+ combined x", "30+ slam x"),
        if: `3 level or x > ${suit}`,
      })),
    },
    {
      title: "Control bids with a minor agreed",
      after: "... 4x -",
      if: "agreed x, not major x, game forced or not contested, not signed off, not invited, 5+ partner points",
      rules: controlBids(BELOW_FIVE_DIAMONDS, (suit) => ({
        ...firstRound(suit, "29+ combined x", "30+ slam x"),
        if: belowFiveOfMinor(suit),
      })),
    },
    {
      title: "Control bids above game",
      after: "... 4x -",
      if: "agreed x, major x, not contested, 3+ partner points",
      rules: controlBids(ABOVE_GAME, (suit) => ({
        ...firstRound(suit, "30+ combined x", "31+ slam x, 0 short or not covered"),
        if: `4 level or x > ${suit}, 5 level or 0-3 our S, 5 level or 0-4 shown S`,
      })),
    },
  ],
};
