import type { Rule } from "../../bidding/system.ts";
import type { Convention } from "../convention.ts";
import { followedBy, ONE_NOTRUMP, TWO_NOTRUMP } from "./auctions.ts";
import { GAME_IN_A_MAJOR } from "./responses.ts";
import { ASK_FOR_A_MAJOR } from "./stayman.ts";

const BIDS = { H: ["4D", "hearts"], S: ["4H", "spades"] } as const;

const transferTo = (major: "H" | "S", needs: string): Rule => ({
  name: "Texas transfer",
  call: BIDS[major][0],
  if: `0-3 their ${major}`,
  shows: `6+ ${major}, 25+ combined ${major}`,
  needs: needs.replaceAll("M", major),
  force: "round",
  artificial: true,
  says: `Six or more ${BIDS[major][1]}. Please bid game in them, after which 4NT asks for aces.`,
});

const texas = (needs: string): Rule[] => [transferTo("S", needs), transferTo("H", needs)];

/** The hands in between make a slam try, by a transfer at the two level. */
const GAME_OR_SLAM =
  "longest M, 0-30 combined M or 33+ combined M, 23+ combined or 7+ M or 0-1 short";

const COMPLETED = followedBy(
  [...ONE_NOTRUMP, ...TWO_NOTRUMP],
  "- [Jacoby transfer] - 2M[Transfer completed]|3M[Transfer completed] -",
);

export const TEXAS: Convention = {
  title: "Texas transfers",
  replaces: {
    "notrump-direct-game": [
      ...texas(GAME_OR_SLAM),
      { ...GAME_IN_A_MAJOR, if: "not theirs M, M > H", only: "reading" },
    ],
    "overcalled-game": texas("longest M"),
  },
  sections: [
    {
      title: "Texas over three clubs",
      after: "1NT 3C",
      rules: texas("longest M"),
    },
    {
      title: "Answering a Texas transfer",
      after: "... [Texas transfer] *",
      if: "6+ partner M",
      rules: [{ name: "Transfer completed", call: "4M", agrees: "M", says: "As asked." }],
    },
  ],
};

/** There is still time for Texas if opener has no major. */
export const STAYMAN_BEFORE_TEXAS: Convention = {
  title: "Stayman before Texas",
  precedes: {
    "one-notrump-major": [
      {
        ...ASK_FOR_A_MAJOR,
        call: "2C",
        if: "not contested",
        shows: "23+ combined",
        needs: "6 M, 4 oM, 25-30 combined M",
      },
    ],
  },
  sections: [
    {
      title: "Texas with six cards in one major and four in the other",
      after: "... 2C[Stayman] - 2D -",
      rules: texas("longest M"),
    },
  ],
};

/** It goes ahead of the transfers' own rebids, since it changes what a raise to game means. */
export const TEXAS_REBIDS: Convention = {
  title: "Jacoby transfers beside Texas",
  sections: [
    {
      title: "A transfer and a raise to game",
      after: COMPLETED,
      rules: [
        {
          name: "Mild slam try",
          id: "notrump-slam-try",
          call: "4M",
          shows: "6+ M, 31-32 combined M",
          agrees: "M",
          says: "With only game in mind I would have used Texas. Go on with a good hand for {M}.",
        },
      ],
    },
  ],
};

/** Texas and 4NT ask for aces, which frees four clubs after a transfer. */
export const TRANSFER_SPLINTERS: Convention = {
  title: "Splinters after a transfer",
  sections: [
    {
      title: "Showing a short suit after a transfer",
      after: followedBy(ONE_NOTRUMP, "- [Jacoby transfer] - 2M[Transfer completed] -"),
      rules: [
        {
          name: "Short-suit slam try",
          id: "transfer-splinter",
          call: "3y|4y",
          if: "not major y or y > M, 1+ jumps, not game",
          shows: "6+ M, 0-1 y, 31+ combined M",
          force: "round",
          artificial: true,
          agrees: "M",
          says: "Six or more {M}, at most one card in {y}, and hopes of a slam.",
        },
      ],
    },
    {
      title: "Answering a short suit after a transfer",
      after: "... ?y[transfer-splinter] -|X",
      if: "agreed M",
      rules: [
        {
          name: "Blackwood",
          id: "notrump-blackwood",
          call: "4NT",
          shows: "0-5 hcp y",
          needs: "0-2 hcp y; ace y, 0-4 hcp y, 2+ extra M",
          force: "round",
          artificial: true,
          agrees: "M",
          says: "Little is wasted opposite your short {y}. How many aces do you have?",
        },
        {
          name: "Minimum",
          id: "notrump-slam-refused",
          call: "4M",
          agrees: "M",
          says: "My points in {y} are wasted.",
        },
      ],
    },
  ],
};
