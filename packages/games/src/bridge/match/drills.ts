import { leftOf, partnerOf, rightOf, type Seat } from "@parlor/core/bridge";
import { SEAT_NAMES } from "@parlor/parsers/bridge/internal";

/** A kind of hand to practise. */
export interface Drill {
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  /** In the language of `dealer`. It names the dealer, so that the learner in `seat` meets the situation. */
  script(seat: Seat): string;
}

/** The seats as a script names them, seen from the learner's. */
interface Players {
  readonly you: string;
  readonly partner: string;
  readonly left: string;
  readonly right: string;
}

interface Lesson extends Omit<Drill, "script"> {
  readonly dealer: keyof Players;
  /** All must hold. The rarest comes first, since a hand is dealt only when it is looked at. */
  terms(players: Players): readonly string[];
}

const MAJORS = ["spades", "hearts"];
const SUITS = [...MAJORS, "diamonds", "clubs"];
const BALANCED = "any 4333 + any 4432 + any 5332";

const all = (...terms: readonly string[]): string => `(${terms.join(" && ")})`;
const either = (...terms: readonly string[]): string => `(${terms.join(" || ")})`;

const points = (who: string, least: number, most: number): string =>
  `hcp(${who}) >= ${least} && hcp(${who}) <= ${most}`;

const opensNotrump = (who: string): string =>
  `${points(who, 15, 17)} && shape(${who}, ${BALANCED} - 5xxx - x5xx)`;

/** Too weak and too flat to come into the auction. */
const staysSilent = (who: string): string =>
  all(
    `hcp(${who}) <= 10`,
    `shape(${who}, ${BALANCED} + any 4441 + any 5422 + any 5431)`,
    either(`hcp(${who}) <= 6`, `shape(${who}, xxxx - any 5xxx)`),
  );

/** One of a suit, with five or six cards in it and no other suit as long. */
const opens = (who: string, suit: string): string =>
  all(
    points(who, 13, 19),
    `shape(${who}, any 5332 + any 5422 + any 5431 + any 6322 + any 6331 + any 6421)`,
    `${suit}(${who}) >= 5`,
    `!(hcp(${who}) >= 15 && hcp(${who}) <= 17 && shape(${who}, any 5332))`,
  );

/** Two of the top three honours. With all three the hand is often too good for a weak bid. */
const goodSuit = (who: string, suit: string, length: number): string =>
  `${suit}(${who}) == ${length} && top3(${who}, ${suit}) == 2`;

const LESSONS: readonly Lesson[] = [
  {
    id: "1nt",
    title: "Opening 1NT",
    blurb: "You deal, with a balanced 15 to 17. Open, then answer what partner asks.",
    dealer: "you",
    terms: ({ you, left }) => [opensNotrump(you), staysSilent(left)],
  },
  {
    id: "1nt-responses",
    title: "Responding to 1NT",
    blurb: "Partner opens 1NT. Decide between a part-score, an invitation, game and slam.",
    dealer: "partner",
    terms: ({ you, partner, right }) => [
      opensNotrump(partner),
      `hcp(${you}) >= 5`,
      staysSilent(right),
    ],
  },
  {
    id: "stayman",
    title: "Stayman",
    blurb: "Partner opens 1NT, and you have a four-card major and at least an invitation.",
    dealer: "partner",
    terms: ({ you, partner, right }) => [
      opensNotrump(partner),
      points(you, 8, 15),
      `shape(${you}, 4xxx + x4xx - any 4333 - 5xxx - x5xx - any 6xxx - any 7xxx - any 8xxx - any 9xxx)`,
      staysSilent(right),
    ],
  },
  {
    id: "transfers",
    title: "Jacoby transfers",
    blurb: "Partner opens 1NT, and you have a long major. Start with a transfer.",
    dealer: "partner",
    terms: ({ you, partner, right }) => [
      opensNotrump(partner),
      `shape(${you}, 5xxx + x5xx + 6xxx + x6xx - 4xxx - x4xx)`,
      // With more, a six-card suit is bid at the three level to try for slam.
      either(`hcp(${you}) <= 11`, `shape(${you}, 5xxx + x5xx)`),
      staysSilent(right),
    ],
  },
  {
    id: "major-raises",
    title: "Raising a major",
    blurb: "Partner opens 1♥ or 1♠, and you have support. Choose how high to raise.",
    dealer: "partner",
    terms: ({ you, partner, right }) => [
      either(...MAJORS.map((suit) => all(opens(partner, suit), `${suit}(${you}) >= 3`))),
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
    terms: ({ you }) => [
      points(you, 6, 10),
      `shape(${you}, any 6322 + any 6331)`,
      either(...[...MAJORS, "diamonds"].map((suit) => goodSuit(you, suit, 6))),
    ],
  },
  {
    id: "strong-2c",
    title: "The strong 2♣",
    blurb: "You deal, with 22 points or more. Force with 2♣, then describe your hand.",
    dealer: "you",
    terms: ({ you, left }) => [
      `hcp(${you}) >= 22`,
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
    terms: ({ you, right }) => [
      points(you, 12, 14),
      `shape(${you}, any 5332 + any 5422 + any 5431 + any 6322 + any 6331)`,
      either(...SUITS.map((suit) => all(`${suit}(${you}) == 3`, opens(right, suit)))),
      either(...SUITS.map((suit) => all(`${suit}(${you}) >= 5`, `top4(${you}, ${suit}) >= 3`))),
    ],
  },
  {
    id: "takeout-doubles",
    title: "Takeout doubles",
    blurb: "The player on your right opens your short suit, and you can play in any other.",
    dealer: "right",
    terms: ({ you, right }) => [
      points(you, 12, 14),
      `shape(${you}, any 4441 + any 4432)`,
      either(...SUITS.map((suit) => all(`${suit}(${you}) <= 2`, opens(right, suit)))),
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

function scriptOf({ dealer, terms }: Lesson, seat: Seat): string {
  const word = (one: Seat): string => SEAT_NAMES[one].toLowerCase();
  const players: Players = {
    you: word(seat),
    partner: word(partnerOf(seat)),
    left: word(leftOf(seat)),
    right: word(rightOf(seat)),
  };
  return `dealer ${players[dealer]}\ncondition ${terms(players).join("\n  && ")}\n`;
}

/** Lessons for practice. Each writes a dealer script that gives a seat the hands for it. */
export const DRILLS: readonly Drill[] = LESSONS.map((lesson) => ({
  id: lesson.id,
  title: lesson.title,
  blurb: lesson.blurb,
  script: (seat) => scriptOf(lesson, seat),
}));
