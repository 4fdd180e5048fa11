import type { Chapter, Rule, Section } from "../../bidding/system.ts";
import { AFTER_KEY_CARDS, QUEEN } from "./after-key-cards.ts";
import { OVERCALLS, stepAbove } from "./steps.ts";

/** One answer to Roman Key Card. It stands for a number of key cards, or for three more. */
interface Answer {
  readonly id: string;
  readonly fewer: number;
  readonly queen?: string;
  readonly says: string;
}

const NONE: Answer = {
  id: "none-or-three",
  fewer: 0,
  says: "None or three of the five key cards: the aces and the king of {x}.",
};
const ONE: Answer = {
  id: "one-or-four",
  fewer: 1,
  says: "One or four of the five key cards: the aces and the king of {x}.",
};
const TWO: Answer = {
  id: "two-without-queen",
  fewer: 2,
  queen: "not queen x, 0-9 fit x",
  says: "Two or five key cards, without the queen of {x}.",
};
const TWO_AND_QUEEN: Answer = {
  id: "two-with-queen",
  fewer: 2,
  queen: QUEEN,
  says: "Two or five key cards, with the queen of {x} or a ten-card fit.",
};

const BY_NUMBER = [NONE, ONE, TWO, TWO_AND_QUEEN];

/** The section in which each answer is given by the call in the same place. */
const answering = (
  title: string,
  after: string,
  answers: readonly Answer[],
  calls: readonly string[],
): Section => ({
  title,
  after,
  if: "agreed x",
  rules: answers.map(({ id, fewer, queen, says }, step): Rule => {
    const call = calls[step] ?? "P";
    const count = `${fewer} keycards x or ${fewer + 3} keycards x`;
    return {
      name: "Key cards",
      id,
      call,
      shows: queen ? `${count}, ${queen}` : count,
      artificial: call !== "P" && call !== "X",
      says,
    };
  }),
});

const VOIDS: Section = {
  title: "Showing a void in answer to Roman Key Card",
  after: "... [Blackwood] -",
  if: "agreed x",
  rules: [
    {
      name: "Key cards",
      call: "5NT",
      shows: "2 keycards x or 4 keycards x, 0 short",
      force: "round",
      artificial: true,
      only: "reading",
      says: "Two or four key cards, and a void.",
    },
    {
      name: "Key cards",
      call: "6y",
      if: "x > y",
      shows: "1 keycards x or 3 keycards x, 0 y",
      force: "round",
      artificial: true,
      only: "reading",
      says: "One or three key cards, and no {y}.",
    },
  ],
};

/** The asker counts on the lower number, so a hand with the higher never lets the bidding stop. */
function biddingOn({ id, fewer }: Answer): Section {
  const count = `${fewer + 3} keycards x`;
  return {
    title: "Bidding on with the higher number of key cards",
    after: `... [${id}] * 5?[Sign-off]|[Relay to five notrump] -|X`,
    if: "agreed x",
    rules: [
      {
        name: "Trump queen",
        call: "_y",
        if: "5 level or x > y",
        shows: `${count}, ${QUEEN}, king y`,
        force: "round",
        artificial: true,
        says: "The higher number of key cards, with the queen of {x} and the king of {y}.",
      },
      {
        name: "Small slam",
        id: "higher-number",
        call: "6x",
        shows: count,
        says: "I have the higher number of key cards.",
      },
    ],
  };
}

export const romanKeyCard = (order: "1430" | "3014"): Chapter => ({
  title: `Roman Key Card ${order}`,
  sections: [
    answering(
      "Answering Roman Key Card",
      "... [Blackwood] -",
      order === "1430" ? [ONE, NONE, TWO, TWO_AND_QUEEN] : BY_NUMBER,
      ["5C", "5D", "5H", "5S"],
    ),
    VOIDS,
    answering("When they double Roman Key Card", "... [Blackwood] X", BY_NUMBER, [
      "XX",
      "P",
      "5C",
      "5D",
    ]),
    ...OVERCALLS.map((overcall) =>
      answering("When they bid over Roman Key Card", `... [Blackwood] ${overcall}`, BY_NUMBER, [
        "X",
        "P",
        stepAbove(overcall, 1),
        stepAbove(overcall, 2),
      ]),
    ),
    ...BY_NUMBER.map(biddingOn),
    ...AFTER_KEY_CARDS,
  ],
});
