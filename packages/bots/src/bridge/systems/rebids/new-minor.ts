import type { Chapter } from "../../bidding/system.ts";
import type { NotrumpLadder } from "./notrump-ladder.ts";

/** The fewest points between the hands at which game is still possible. */
const toInvite = ({ min, max }: NotrumpLadder["cheapest"]): number =>
  Math.max(23, 25 - (max - min));

export const newMinorForcing = ({ cheapest }: NotrumpLadder): Chapter => ({
  title: "New minor forcing",
  sections: [
    {
      title: "The new minor over 1NT",
      after: "1x - 1y - 1NT -",
      if: "major y",
      rules: [
        {
          name: "New minor forcing",
          call: "2m",
          if: "unbid m",
          shows: `${toInvite(cheapest)}+ combined`,
          needs:
            "5 y; 4 H, 4 S, 25+ combined, not 3 short; 6+ y, 31+ combined y; 6 y, 24+ combined, semibalanced",
          force: "round",
          artificial: true,
          says: "At least a hope of game. It asks about the majors, and says nothing of {m}.",
        },
      ],
    },
    {
      title: "Answering the new minor over 1NT",
      after: "1x - 1y - 1NT - 2z[New minor forcing] -|X",
      rules: [
        {
          name: "Delayed raise",
          call: "2y",
          shows: "3 y, 0-24 combined",
          says: "Three {y} and a minimum.",
        },
        {
          name: "Jump raise",
          call: "3y",
          shows: "3 y, 25+ combined",
          force: "game",
          says: "Three {y} and a maximum.",
        },
        {
          name: "Other major",
          call: "2M",
          if: "unbid M",
          shows: "4 M, 0-2 y",
          force: "round",
          says: "Four {M}, without three {y}.",
        },
        {
          name: "Rebid",
          call: "2x",
          if: "major x, 0-4 shown x",
          shows: "5 x, 0-2 y, 0-24 combined",
          says: "Five {x} and a minimum.",
        },
        {
          name: "Rebid",
          call: "2D",
          if: "mine D",
          shows: "4+ D, 0-2 y, 0-24 combined",
          needs: "5+ D",
          says: "A minimum with real diamonds, and nothing to show in the majors.",
        },
        {
          name: "Waiting rebid",
          call: "2D",
          if: "not mine D",
          shows: "0-2 y, 0-24 combined",
          force: "round",
          artificial: true,
          only: "reading",
          says: "A minimum, with nothing to show in the majors.",
        },
        {
          name: "Notrump",
          call: "2NT",
          shows: "0-2 y, 0-24 combined",
          says: "A minimum, without three {y}.",
        },
        {
          name: "Jump in notrump",
          call: "3NT",
          shows: "0-2 y, 25+ combined",
          says: "A maximum, without three {y}.",
        },
      ],
    },
    {
      title: "After opener's answer to the new minor",
      after: "1x - 1y - 1NT - 2z[New minor forcing] -|X 2? -",
      rules: [
        {
          name: "Game in a major",
          call: "4y",
          shows: "8+ fit y, 25-30 combined y",
          needs: "24+ combined or 26+ combined y",
          force: "signoff",
          agrees: "y",
          says: "We have a fit in {y}, and enough for game.",
        },
        {
          name: "Slam try",
          call: "3y",
          shows: "5+ y, 31+ combined y",
          needs: "8+ fit y",
          force: "game",
          agrees: "y",
          says: "We have a fit in {y}, and I have too much to stop in game.",
        },
        {
          name: "Game in a major",
          call: "4M",
          if: "partner's M",
          shows: "8+ fit M, 25-30 combined M",
          force: "signoff",
          agrees: "M",
          says: "We have a fit in {M}, and enough for game.",
        },
        {
          name: "Invitation",
          call: "3M",
          if: "partner's M",
          shows: "8+ fit M, 0-24 combined M",
          force: "invite",
          agrees: "M",
          says: "We have a fit in {M}. Bid game with a maximum.",
        },
        {
          name: "Game in notrump",
          call: "3NT",
          shows: "25-30 combined",
          says: "Enough for game, with no fit in a major.",
        },
        {
          name: "Invitation",
          call: "2NT",
          if: "forced",
          shows: "0-24 combined",
          force: "invite",
          says: "No fit. Bid 3NT with a maximum.",
        },
        {
          name: "Invitation",
          call: "2NT",
          if: "contract in D, not forced",
          shows: "0-24 combined, 0-2 D",
          force: "invite",
          says: "No fit. Bid 3NT with anything to spare.",
        },
        {
          name: "Pass",
          call: "P",
          shows: "0-24 combined",
          says: "I was only inviting, and you have a minimum.",
        },
      ],
    },
    {
      title: "The new minor over 2NT",
      after: "1x - 1y - 2NT -",
      if: "major y",
      rules: [
        {
          name: "New minor forcing",
          call: "3m",
          if: "unbid m",
          shows: "24+ combined",
          needs: "5 y, 0-4 second or 5+ C or 5+ D; 4 H, 4 S",
          force: "game",
          artificial: true,
          says: "Enough for game. It asks about the majors, and says nothing of {m}.",
        },
      ],
    },
    {
      title: "Answering the new minor over 2NT",
      after: "1x - 1y - 2NT - 3z[New minor forcing] -|X",
      rules: [
        {
          name: "Other major",
          call: "3H",
          if: "unbid H",
          shows: "4 H",
          force: "game",
          says: "Four hearts, and perhaps three spades as well.",
        },
        {
          name: "Delayed raise",
          call: "3y",
          shows: "3 y",
          force: "game",
          says: "Three {y}.",
        },
        {
          name: "Other major",
          call: "3S",
          if: "unbid S",
          shows: "4 S, 0-2 y",
          force: "game",
          says: "Four spades, without three {y}.",
        },
        {
          name: "Notrump",
          call: "3NT",
          shows: "0-2 y",
          says: "Nothing to show in the majors.",
        },
      ],
    },
    {
      title: "After opener shows hearts",
      after: "1m - 1S - 2NT - 3om[New minor forcing] -|X 3H -",
      rules: [
        {
          name: "Rebid",
          call: "3S",
          shows: "5+ S, 0-3 H",
          force: "game",
          says: "Five spades, in case you have three.",
        },
      ],
    },
  ],
});
