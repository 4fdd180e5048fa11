import type { Chapter, Rule } from "../../bidding/system.ts";

const DOUBLED = "... [Double of 1NT]";

const GAME_IN_A_MAJOR: Rule = {
  name: "Game in a major",
  call: "4M",
  if: "not theirs M",
  shows: "6+ M, 25+ combined M",
  force: "signoff",
  says: "Six or more {M}, and enough for game.",
};

const PENALTY = { name: "Penalty double", call: "X", if: "not contract is artificial" } as const;

/** Once 1NT has been doubled for penalty, so is any suit that they run to. */
export const AFTER_THE_DOUBLE: Chapter = {
  title: "After a penalty double of 1NT",
  sections: [
    {
      title: "When their redouble is an escape",
      after: `${DOUBLED} XX(artificial)`,
      rules: [{ name: "Pass", call: "P", says: "They are running, so I can wait." }],
    },
    {
      title: "Answering the double of 1NT",
      after: `${DOUBLED} -|XX`,
      if: "not contract is artificial",
      rules: [
        { ...GAME_IN_A_MAJOR, needs: "7+ M or 0-1 short, 0-9 hcp" },
        {
          name: "Escape",
          call: "2y",
          shows: "5+ y, 0-5 hcp",
          needs: "0-4 hcp or 6+ y",
          force: "signoff",
          says: "Too weak to defend, with a long suit to run to.",
        },
        { name: "Pass", call: "P", says: "We should beat 1NT, or I have nowhere to run." },
      ],
    },
    {
      title: "When they run from the double of 1NT",
      after: [`${DOUBLED} 2x`, `${DOUBLED} * - 2x - -`, `${DOUBLED} * - 2? - 2x`],
      rules: [
        GAME_IN_A_MAJOR,
        {
          ...PENALTY,
          shows: "4+ x, 20+ combined",
          needs: "21+ combined, 1+ trumps x",
          says: "We have most of the points, and I have their suit.",
        },
        {
          name: "Five-card major",
          id: "double-forcing-major",
          call: "3M",
          if: "not theirs M",
          shows: "5+ M, 24+ combined",
          force: "game",
          says: "Five or more {M}, and enough for game. Raise with three.",
        },
        {
          name: "Game in notrump",
          call: "3NT",
          shows: "24+ combined, stoppers",
          force: "signoff",
          says: "Enough for game, with their suit stopped.",
        },
        {
          name: "Long suit",
          call: "_y",
          if: "not theirs y, 2 level",
          shows: "5+ y, 18-23 combined",
          needs: "19+ combined or 6+ y",
          force: "signoff",
          says: "A long suit and a few points, but too little for game.",
        },
        {
          name: "Long suit",
          call: "_m",
          if: "not theirs m, 3 level",
          shows: "5+ m, 19-24 combined",
          needs: "6+ m or 22+ combined",
          force: "signoff",
          says: "A long suit and a few points, but too little for game.",
        },
        {
          ...PENALTY,
          shows: "3+ x, 22+ combined",
          needs: "23+ combined",
          says: "We have most of the points, so they should go down.",
        },
        {
          name: "Pass",
          call: "P",
          shows: "0-23 combined",
          says: "Nothing that I can safely show.",
        },
      ],
    },
    {
      title: "The doubler's next call when they run",
      after: [`${DOUBLED} 2x - -`, `${DOUBLED} * - 2x`, `${DOUBLED} * - 2? - 2x - -`],
      if: "not contract is artificial",
      rules: [
        {
          ...PENALTY,
          shows: "4+ x",
          needs: "2+ trumps x, 4.5+ defence x",
          says: "I have their suit, and expect to beat this too.",
        },
        {
          name: "Long suit",
          call: "_y",
          if: "not theirs y, 2 level",
          shows: "5+ y",
          needs: "2+ honours y",
          says: "A long suit, worth competing with.",
        },
        {
          name: "Long suit",
          call: "_y",
          if: "not theirs y, 3 level",
          shows: "6+ y",
          needs: "good y",
          says: "A long suit, worth competing with.",
        },
        { name: "Pass", call: "P", says: "My double has described my hand." },
      ],
    },
    {
      title: "Answering advancer's major",
      after: "... 3M[double-forcing-major] -",
      rules: [
        { name: "Raise", call: "4M", shows: "3+ M", agrees: "M", says: "Three or more {M}." },
        { name: "No fit", call: "3NT", shows: "0-2 M", says: "No support for {M}." },
      ],
    },
  ],
};
