import type { ConventionCard } from "@parlor/core/bridge";
import type { Chapter, Rule } from "../../bidding/system.ts";

/** Kings and queens opposite a singleton take no tricks. The ace still does. */
const NOTHING_WASTED = "0-1 hcp y or ace y, 0-5 hcp y, 2+ y";

/** It takes fewer points than usual, when all of them are working. */
const ask = (kind: ConventionCard["blackwood"]): Rule => ({
  name: kind === "plain" ? "Blackwood" : "Roman Key Card",
  id: "Blackwood",
  call: "4NT",
  shows: "27+ combined M",
  needs: `${NOTHING_WASTED}, 3+ y, 28+ combined M, 0 hcp y or 29+ combined M, covered, 2+ aces, 1+ short; 32+ slam M, covered, 1+ aces`,
  force: "round",
  artificial: true,
  agrees: "M",
  says: "Our hands fit well, so a slam in {M} depends on your answer.",
});

/** Cheapest first. */
const CONTROL_BIDS: readonly Rule[] = ["3D", "3H", "3S", "4C", "4D", "4H"].map((call) => {
  const suit = call.slice(1);
  return {
    name: "Control bid",
    call,
    if: `0 jumps, 3 level or M > ${suit}, M > ${suit} or ${suit} > M, y > ${suit} or ${suit} > y`,
    shows: `26+ combined M, first ${suit}`,
    needs: `${NOTHING_WASTED}; 31+ combined M`,
    force: "round",
    artificial: true,
    agrees: "M",
    says: `The ace or a void in {${suit}}, and a hand that fits yours.`,
  };
});

/** After a splinter, or the same message in answer to Jacoby 2NT. */
export const oppositeShortSuits = (kind: ConventionCard["blackwood"]): Chapter => ({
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
        ...(kind === "none" ? [] : [ask(kind)]),
        ...CONTROL_BIDS,
        {
          name: "Slam try",
          call: "3M",
          shows: "26+ combined M",
          needs: NOTHING_WASTED,
          force: "game",
          agrees: "M",
          says: "Little is wasted opposite your short suit.",
        },
      ],
    },
  ],
});
