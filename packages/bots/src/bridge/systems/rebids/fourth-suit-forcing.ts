import type { Rule } from "../../bidding/system.ts";
import type { Convention } from "../convention.ts";

const ask = (force: "round" | "game", terms: Pick<Rule, "if" | "shows" | "needs">): Rule => ({
  name: "Fourth suit forcing",
  call: "_w",
  if: "unbid w",
  force,
  artificial: true,
  says: `${force === "game" ? "Enough for game" : "At least a hope of game"}. It asks partner for more, and says nothing of {w}.`,
  ...terms,
});

const GAME_VALUES = "13+ hcp or 14+ points";

const toGame = (levels: string): Rule =>
  ask("game", {
    if: `unbid w, ${levels} level, not passed hand`,
    shows: "12+ hcp",
    needs: GAME_VALUES,
  });

const forOneRound = (needs: string): Rule =>
  ask("round", { if: "unbid w, 2 level, not passed hand", shows: "11+ hcp", needs });

/** 1S would be natural, so it takes a jump. */
const JUMP_IN_SPADES: Rule = {
  ...ask("game", {
    if: "unbid w, w > H, 2 level, not passed hand",
    shows: "12+ hcp",
    needs: GAME_VALUES,
  }),
  call: "^w",
};

/** After a reverse or a two-level response, the fourth suit forces to game however it is played. */
const AFTER_STRONG_BIDS: Readonly<Record<string, readonly Rule[]>> = {
  "fourth-suit-after-two-level": [ask("game", { shows: "12+ hcp", needs: GAME_VALUES })],
  "fourth-suit-in-game-force": [ask("game", { if: "unbid w, below 3NT" })],
  "fourth-suit-with-five": [ask("game", { shows: "9+ hcp", needs: "5+ y" })],
  "fourth-suit-after-reverse": [ask("game", { shows: "8+ hcp" })],
  "openers-fourth-suit": [ask("game", { shows: "19+ hcp" })],
};

export const FOURTH_SUIT_TO_GAME: Convention = {
  title: "Fourth suit forcing to game",
  sections: [],
  replaces: { ...AFTER_STRONG_BIDS, "fourth-suit": [toGame("2-3"), JUMP_IN_SPADES] },
};

/** At the three level it still forces to game, and so does any answer there. */
export const FOURTH_SUIT_FOR_A_ROUND: Convention = {
  title: "Fourth suit forcing for one round",
  replaces: {
    ...AFTER_STRONG_BIDS,
    "fourth-suit": [forOneRound(GAME_VALUES), toGame("3"), JUMP_IN_SPADES],
  },
  precedes: { "invitation-without-stopper": [forOneRound("5+ y or 12+ hcp")] },
  sections: [
    {
      title: "Answering the fourth suit at the two level",
      after: "1x * 1y - ?z - 2w[Fourth suit forcing] -",
      if: "not game forced",
      rules: [
        {
          name: "Delayed raise",
          call: "2y",
          if: "major y",
          shows: "3 y, 10-13 hcp",
          says: "Three-card support for {y}, and a minimum.",
        },
        {
          name: "Delayed raise",
          call: "3y",
          if: "major y, 1 jumps",
          shows: "3 y, 14+ hcp",
          force: "game",
          says: "Three-card support for {y}, and enough for game.",
        },
        {
          name: "Simple rebid",
          call: "2x",
          if: "major x",
          shows: "6+ x, 10-13 hcp",
          says: "A sixth card in {x}, and a minimum.",
        },
        {
          name: "Second suit again",
          call: "2z",
          if: "major z",
          shows: "5+ z, 10-13 hcp",
          says: "A fifth card in {z}, and a minimum.",
        },
        {
          name: "Jump rebid",
          call: "3x",
          if: "major x, 1 jumps",
          shows: "6+ x, 14+ hcp",
          force: "game",
          says: "A sixth card in {x}, and enough for game.",
        },
        {
          name: "Notrump",
          call: "2NT",
          shows: "10-13 hcp, stopper w",
          needs: "0-6 fit H, 0-6 fit S",
          says: "A stopper in {w}, and a minimum.",
        },
        {
          name: "Jump in notrump",
          call: "3NT",
          shows: "14-18 hcp, stopper w",
          needs: "0-6 fit H, 0-6 fit S",
          says: "A stopper in {w}, and enough for game.",
        },
        {
          name: "Simple rebid",
          call: "2x",
          shows: "5+ x, 10-13 hcp",
          needs: "0-2 y, 0-3 w, 0-4 z",
          says: "A minimum with nothing new to show.",
        },
        {
          name: "Notrump",
          call: "2NT",
          shows: "10-13 hcp, balanced",
          needs: "0-2 y, 0-3 w",
          says: "A flat minimum with nothing new to show.",
        },
        {
          name: "Jump in notrump",
          call: "3NT",
          shows: "14-18 hcp, balanced",
          needs: "0-2 y, 0-3 w",
          says: "A flat hand with enough for game.",
        },
        {
          name: "Jump rebid",
          call: "3x",
          if: "1 jumps",
          shows: "5+ x, 14+ hcp",
          needs: "0-2 y, 0-3 w, 0-4 z",
          force: "game",
          says: "Enough for game, with nothing new to show.",
        },
      ],
    },
    {
      title: "After a minimum answer to the fourth suit",
      after: "1x * 1y - ?z - 2w[Fourth suit forcing] - 2? -",
      if: "not game forced",
      rules: [
        {
          name: "Pass",
          call: "P",
          shows: "11-12 hcp",
          needs: "0-13 playing y, 0-13 points",
          says: "I was only inviting, and you have a minimum.",
        },
      ],
    },
  ],
};
