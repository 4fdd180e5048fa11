import {
  all,
  BALANCED,
  either,
  goodSuit,
  MAJORS,
  opens,
  opensNotrump,
  points,
  pointsOpposite,
  SUITS,
  staysSilent,
  supportOn,
} from "./hands.ts";
import type { Lesson } from "./lesson.ts";

/** A save knows its drill by the script, so under SAYC these must stay as they are, to the letter. */
export const BASICS: readonly Lesson[] = [
  {
    id: "1nt",
    title: "Opening 1NT",
    blurb:
      "You deal, with a balanced hand in your notrump range. Open, then answer what partner asks.",
    dealer: "you",
    terms: ({ you, left, ours }) => [opensNotrump(you, ours), staysSilent(left)],
  },
  {
    id: "1nt-responses",
    title: "Responding to 1NT",
    blurb: "Partner opens 1NT. Decide between a part-score, an invitation, game and slam.",
    dealer: "partner",
    terms: ({ you, partner, right, ours }) => [
      opensNotrump(partner, ours),
      `hcp(${you}) >= ${20 - ours.notrump.min}`,
      staysSilent(right),
    ],
  },
  {
    id: "stayman",
    title: "Stayman",
    blurb: "Partner opens 1NT, and you have a four-card major and at least an invitation.",
    dealer: "partner",
    setting: ["stayman", true],
    terms: ({ you, partner, right, ours }) => [
      opensNotrump(partner, ours),
      pointsOpposite(you, ours, 23, 30),
      `shape(${you}, 4xxx + x4xx - any 4333 - 5xxx - x5xx - any 6xxx - any 7xxx - any 8xxx - any 9xxx)`,
      staysSilent(right),
    ],
  },
  {
    id: "transfers",
    title: "Jacoby transfers",
    blurb: "Partner opens 1NT, and you have a long major. Start with a transfer.",
    dealer: "partner",
    setting: ["transfers", true],
    terms: ({ you, partner, right, ours }) => [
      opensNotrump(partner, ours),
      `shape(${you}, 5xxx + x5xx + 6xxx + x6xx - 4xxx - x4xx)`,
      // With more, a six-card suit is bid at the three level to try for slam, or shown by Texas.
      either(
        `hcp(${you}) <= ${(ours.texas ? 20 : 26) - ours.notrump.min}`,
        `shape(${you}, 5xxx + x5xx)`,
      ),
      staysSilent(right),
    ],
  },
  {
    id: "major-raises",
    title: "Raising a major",
    blurb: "Partner opens 1♥ or 1♠, and you have support. Choose how high to raise.",
    dealer: "partner",
    terms: ({ you, partner, right, ours }) => [
      either(
        ...MAJORS.map((suit) =>
          all(opens(partner, suit, ours), `${suit}(${you}) >= ${supportOn(ours)}`),
        ),
      ),
      points(you, 6, 12),
      `shape(${you}, ${BALANCED} + any 4441 + any 5431 + any 5422)`,
      staysSilent(right),
    ],
  },
  {
    id: "weak-twos",
    title: "Weak twos",
    blurb: "You deal, with a good six-card suit and too little to open at the one level.",
    dealer: "you",
    setting: ["twos", "weak"],
    terms: ({ you }) => [
      points(you, 6, 10),
      `shape(${you}, any 6322 + any 6331)`,
      either(...[...MAJORS, "diamonds"].map((suit) => goodSuit(you, suit, 6))),
    ],
  },
  {
    id: "strong-2c",
    title: "The strong 2♣",
    blurb:
      "You deal, with a hand too strong to risk being passed. Force with 2♣, then describe your hand.",
    dealer: "you",
    terms: ({ you, left, ours }) => [
      `hcp(${you}) >= ${ours.base === "acol" ? 23 : 22}`,
      // A balanced 25 opens 3NT.
      either(`hcp(${you}) <= 24`, `!shape(${you}, ${BALANCED})`),
      staysSilent(left),
    ],
  },
  {
    id: "pre-empts",
    title: "Pre-empts",
    blurb: "You deal, with a good seven-card suit and little else. Take away their room.",
    dealer: "you",
    terms: ({ you }) => [
      `shape(${you}, any 7222 + any 7321 + any 7330)`,
      points(you, 5, 9),
      either(...SUITS.map((suit) => goodSuit(you, suit, 7))),
    ],
  },
  {
    id: "overcalls",
    title: "Overcalls",
    blurb: "The player on your right opens, and you have a good suit of your own.",
    dealer: "right",
    terms: ({ you, right, theirs }) => [
      points(you, 12, 14),
      `shape(${you}, any 5332 + any 5422 + any 5431 + any 6322 + any 6331)`,
      either(...SUITS.map((suit) => all(`${suit}(${you}) == 3`, opens(right, suit, theirs)))),
      either(...SUITS.map((suit) => all(`${suit}(${you}) >= 5`, `top4(${you}, ${suit}) >= 3`))),
    ],
  },
  {
    id: "takeout-doubles",
    title: "Takeout doubles",
    blurb: "The player on your right opens your short suit, and you can play in any other.",
    dealer: "right",
    terms: ({ you, right, theirs }) => [
      points(you, 12, 14),
      `shape(${you}, any 4441 + any 4432)`,
      either(...SUITS.map((suit) => all(`${suit}(${you}) <= 2`, opens(right, suit, theirs)))),
    ],
  },
  {
    id: "games",
    title: "Finding the right game",
    blurb: "You open, and your side has the points for game. Find the best one.",
    dealer: "you",
    terms: ({ you, partner }) => [
      points(you, 13, 19),
      `hcp(${you}) + hcp(${partner}) >= 26`,
      `hcp(${you}) + hcp(${partner}) <= 30`,
    ],
  },
  {
    id: "slams",
    title: "Slams",
    blurb: "You open, and your side has 33 points or more. Find the right slam.",
    dealer: "you",
    terms: ({ you, partner }) => [`hcp(${you}) >= 15`, `hcp(${you}) + hcp(${partner}) >= 33`],
  },
];
