import type { Chapter } from "../../bidding/system.ts";

export const MINOR_RAISES: Chapter = {
  title: "After a raise of a minor",
  sections: [
    {
      title: "After a single raise of a minor",
      after: "1m * 2m -|X",
      if: "5+ partner points, 0-11 partner most hcp, not forced",
      rules: [
        {
          name: "Pass",
          call: "P",
          shows: "10-16 hcp",
          needs: "0-16 points",
          says: "Game is out of reach opposite a single raise.",
        },
        {
          name: "Game in notrump",
          call: "3NT",
          shows: "19-21 hcp",
          needs: "semibalanced, stoppers",
          says: "Enough for game opposite any raise.",
        },
        {
          name: "Notrump try",
          call: "2NT",
          shows: "17-18 hcp, semibalanced",
          needs: "stoppers",
          force: "invite",
          says: "Bid 3NT with a maximum.",
        },
        {
          name: "Game try",
          call: "_y",
          if: "unbid y",
          shows: "17+ points, 3+ y",
          needs: "stopper y",
          force: "round",
          says: "Extra strength with values in {y}, looking for game.",
        },
        {
          name: "Invitation",
          call: "3m",
          shows: "17-18 points, 5+ m",
          force: "invite",
          agrees: "m",
          says: "Bid game with a maximum.",
        },
      ],
    },
    {
      title: "Answering a try in a minor",
      after: "1m * 2m - [Game try]|2NT -|X",
      rules: [
        { name: "Acceptance", call: "3NT", shows: "8-10 hcp", says: "A maximum for my raise." },
        {
          name: "Refusal",
          call: "_m",
          shows: "0-7 hcp",
          agrees: "m",
          says: "A minimum for my raise.",
        },
      ],
    },
    {
      title: "After a limit raise of a minor",
      after: "1m * 3m -|X",
      if: "invited",
      rules: [
        {
          name: "Pass",
          call: "P",
          shows: "10-13 hcp",
          needs: "0-15 playing m",
          says: "A minimum, which is not enough for game.",
        },
        {
          name: "Acceptance",
          call: "3NT",
          shows: "14-19 hcp",
          needs: "stoppers, semibalanced or guards",
          says: "Enough for game, and nine tricks are easier than eleven.",
        },
        {
          name: "Stopper",
          call: "3y",
          if: "unbid y",
          shows: "14+ hcp, stopper y",
          needs: "0-30 combined m",
          force: "game",
          says: "Enough for game, with {y} stopped for notrump.",
        },
      ],
    },
  ],
};
