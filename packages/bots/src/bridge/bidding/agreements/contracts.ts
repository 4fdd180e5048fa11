import type { Chapter } from "../system.ts";

/** A very long suit is bid before any other, and a double jump over partner's suit would be a splinter. */
export const PLAYABLE_MAJOR: string = [
  "not theirs M",
  "mine M or partner's M or 3+ partner M or not I have shown a suit",
  "mine M or partner's M or 3+ partner M or 0-1 jumps or not I have bid or contested or contract in NT or contract is artificial",
].join(", ");

/** What simulation may bid under any system, where its own rules would stop lower. */
export const CONTRACTS: Chapter = {
  title: "Games and slams by simulation",
  sections: [
    {
      title: "A game on shape",
      after: "... *",
      if: "partner has bid, not in game",
      rules: [
        {
          name: "Game in a major",
          call: "4M",
          if: PLAYABLE_MAJOR,
          shows: "8+ fit M, 23+ combined M",
          needs: "25+ combined M",
          force: "signoff",
          agrees: "M",
          only: "simulation",
          says: "We have a fit in {M}, and my shape makes up for a point or two.",
        },
        {
          name: "Game in a long suit",
          call: "4M",
          if: PLAYABLE_MAJOR,
          shows: "6+ M, 23+ combined M",
          needs: "good M, 25+ combined M",
          force: "signoff",
          only: "simulation",
          says: "My {M} are long enough to play in game.",
        },
        {
          name: "Game in notrump",
          call: "3NT",
          shows: "24+ combined, stoppers",
          only: "simulation",
          says: "We have enough for game, and no fit in a major.",
        },
        {
          name: "Game in a minor",
          call: "5m",
          if: "not theirs m",
          shows: "8+ fit m, 26+ combined m",
          force: "signoff",
          agrees: "m",
          only: "simulation",
          says: "We have a fit in {m}, and enough for eleven tricks.",
        },
        {
          name: "Game in a minor",
          call: "5m",
          if: "not theirs m, mine m",
          shows: "6+ m, 26+ combined m",
          needs: "7+ m",
          force: "signoff",
          only: "simulation",
          says: "My {m} are long enough to play in game.",
        },
      ],
    },
    {
      title: "A slam on shape",
      after: "... *",
      if: "partner has bid, 6+ partner points, not I signed off, not I bid game or our contract",
      rules: [
        {
          name: "Small slam",
          call: "6x",
          if: "not theirs x, 3-5 contract level",
          shows: "8+ fit x, 28+ combined x",
          needs: "30+ combined x",
          only: "simulation",
          says: "We have a fit in {x}, and my shape should bring in twelve tricks.",
        },
        {
          name: "Small slam",
          call: "6x",
          if: "not theirs x, 3-5 contract level",
          shows: "6+ x, 29+ combined x",
          needs: "3+ honours x, 31+ combined x",
          only: "simulation",
          says: "My {x} need no support, and should bring in twelve tricks.",
        },
        {
          name: "Small slam",
          call: "6NT",
          if: "1-5 contract level",
          shows: "31+ combined, stoppers",
          only: "simulation",
          says: "We should have about 33 points between us, which is enough for a slam.",
        },
        {
          name: "Grand slam",
          call: "7x",
          if: "not theirs x, 4-6 contract level",
          shows: "8+ fit x, 4 ouraces, 32+ combined x",
          only: "simulation",
          says: "We have a fit in {x}, every ace, and tricks to spare.",
        },
        {
          name: "Grand slam",
          call: "7NT",
          if: "4-6 contract level",
          shows: "4 ouraces, 34+ combined",
          only: "simulation",
          says: "We have every ace, and a long suit to run.",
        },
      ],
    },
  ],
};
