import type { Chapter, Rule } from "../../bidding/system.ts";

/** Kings and queens opposite a singleton take no tricks. The ace still does. */
const NOTHING_WASTED = "0-1 hcp y or ace y, 0-5 hcp y, 2+ y";

const blackwood = (shows: string, needs: string): Rule => ({
  name: "Blackwood",
  call: "4NT",
  shows,
  needs,
  force: "round",
  artificial: true,
  agrees: "M",
  says: "Our hands fit well, so a slam depends on the aces.",
});

const FITTING_ASK = blackwood(
  "28+ combined M",
  `${NOTHING_WASTED}, covered, 1+ aces, 1+ short, 3+ y or 30+ combined M, 0 hcp y or 29+ combined M`,
);
const STRONG_ASK = blackwood("31+ combined M", "covered, 1+ aces, 1+ short or controls");
const SHORT_HAND_ASK = blackwood("29+ combined M", "1+ aces, covered or 2+ aces");

/** After a splinter, or the same message in answer to Jacoby 2NT. */
export const oppositeShortSuits = (canAskForAces: boolean): Chapter => ({
  title: "Opposite a short suit",
  sections: [
    {
      title: "When partner shows a short suit",
      after: "... ?y[short-suit] -|X",
      if: "raised M",
      rules: [
        {
          name: "Sign-off",
          call: "4M",
          shows: "0-30 combined M",
          needs: "0-25 combined M; 2+ hcp y, not ace y; 6+ hcp y; 0-1 y, 0-28 combined M",
          agrees: "M",
          says: "A minimum, or values wasted opposite the short suit.",
        },
        ...(canAskForAces ? [FITTING_ASK, STRONG_ASK] : []),
        {
          name: "Control bid",
          id: "fitting-hand",
          call: "_z",
          if: "below 3NT or M > z, 3-4 level",
          shows: "26+ combined M, first z",
          needs: `${NOTHING_WASTED}; 31+ combined M`,
          force: "round",
          artificial: true,
          agrees: "M",
          says: "The ace or a void in {z}, and a hand that fits yours.",
        },
        {
          name: "Slam try",
          id: "fitting-hand",
          call: "3M",
          shows: "26+ combined M",
          needs: NOTHING_WASTED,
          force: "game",
          agrees: "M",
          says: "Little is wasted opposite your short suit.",
        },
      ],
    },
    {
      title: "When partner's hand fits the short suit",
      after: "... [short-suit] -|X [fitting-hand] -|X",
      if: "raised M",
      rules: [
        ...(canAskForAces ? [SHORT_HAND_ASK] : []),
        {
          name: "Return to trumps",
          call: "4M",
          shows: "0-29 combined M",
          needs: "0-27 combined M",
          agrees: "M",
          says: "A minimum, even opposite a hand that fits.",
        },
      ],
    },
  ],
});
