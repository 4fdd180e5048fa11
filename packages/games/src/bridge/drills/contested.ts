import type { ConventionCard } from "@parlor/core/bridge";
import {
  all,
  BALANCED,
  doublesForTakeout,
  either,
  goodSuit,
  hasNoMajor,
  inOneOf,
  MAJORS,
  MINORS,
  ONE_SUITED,
  opens,
  opensNotrump,
  otherMajor,
  overcalls,
  points,
  pointsOpposite,
  SUITS,
  staysSilent,
  twoSuited,
} from "./hands.ts";
import type { Lesson } from "./lesson.ts";

const longSuit = (who: string, suits: readonly string[]): string =>
  all(
    `shape(${who}, ${ONE_SUITED})`,
    inOneOf(suits, (suit) => [goodSuit(who, suit, 6)]),
  );

const majorAndMinor = (who: string): string =>
  either(...MAJORS.flatMap((major) => MINORS.map((minor) => twoSuited(who, major, minor))));

const bothMajors = (who: string): string => twoSuited(who, "spades", "hearts");

function defence(
  word: ConventionCard["notrumpDefence"],
  { id = word, title, blurb }: Pick<Lesson, "title" | "blurb"> & { id?: string },
  hands: (who: string) => readonly string[],
): Lesson {
  return {
    id,
    title,
    blurb: `The player on your right opens 1NT, and you have ${blurb}.`,
    dealer: "right",
    setting: ["notrumpDefence", word],
    terms: ({ you, right, theirs }) => [
      points(you, 11, 13),
      either(...hands(you)),
      opensNotrump(right, theirs),
    ],
  };
}

/** The conventions for when both sides bid. */
export const CONTESTED: readonly Lesson[] = [
  {
    id: "weak-jump-overcalls",
    title: "Weak jump overcalls",
    blurb:
      "The player on your right opens a minor, and you have a good six-card major and little else.",
    dealer: "right",
    setting: ["jumpOvercalls", "weak"],
    terms: ({ you, right, theirs }) => [
      points(you, 6, 9),
      longSuit(you, MAJORS),
      inOneOf(MINORS, (suit) => [opens(right, suit, theirs)]),
    ],
  },
  {
    id: "strong-jump-overcalls",
    title: "Strong jump overcalls",
    blurb:
      "The player on your right opens a minor, and you have a good six-card major and a strong hand.",
    dealer: "right",
    setting: ["jumpOvercalls", "strong"],
    terms: ({ you, right, theirs }) => [
      points(you, 15, 17),
      `losers(${you}) <= 5`,
      longSuit(you, MAJORS),
      inOneOf(MINORS, (suit) => [opens(right, suit, theirs)]),
    ],
  },
  {
    id: "michaels",
    title: "Michaels cue bids",
    blurb:
      "The player on your right opens, and you have two five-card suits, at least one a major.",
    dealer: "right",
    setting: ["michaels", true],
    terms: ({ you, right, theirs }) => [
      points(you, 9, 11),
      either(
        all(
          bothMajors(you),
          inOneOf(MINORS, (suit) => [opens(right, suit, theirs)]),
        ),
        inOneOf(MAJORS, (suit) => [
          either(...MINORS.map((minor) => twoSuited(you, otherMajor(suit), minor))),
          opens(right, suit, theirs),
        ]),
      ),
    ],
  },
  {
    id: "unusual-2nt",
    title: "The unusual 2NT",
    blurb: "The player on your right opens 1♥ or 1♠, and you have five cards in each minor.",
    dealer: "right",
    setting: ["unusualNotrump", true],
    terms: ({ you, right, theirs }) => [
      twoSuited(you, "diamonds", "clubs"),
      points(you, 9, 11),
      inOneOf(MAJORS, (suit) => [opens(right, suit, theirs)]),
    ],
  },
  {
    id: "responsive-doubles",
    title: "Responsive doubles",
    blurb:
      "They open a minor and raise it over partner's double. With both majors, let partner choose.",
    dealer: "left",
    setting: ["responsiveDoubles", true],
    lengths: ({ you, partner }) =>
      [you, partner].flatMap((who) => MAJORS.map((suit) => `${suit}(${who}) == 4`)),
    terms: ({ you, partner, left, right, theirs }) => [
      points(you, 7, 10),
      inOneOf(MINORS, (suit) => [
        `${suit}(${you}) <= 3`,
        doublesForTakeout(partner, suit),
        opens(left, suit, theirs),
        `${suit}(${right}) >= 4`,
      ]),
      `hcp(${right}) >= 6`,
      hasNoMajor(right),
      `shape(${right}, xxxx - xx44 - xx45 - xx54 - xx55 - any 6xxx)`,
    ],
  },
  defence(
    "natural",
    { id: "natural-defence", title: "Natural overcalls of 1NT", blurb: "a good long suit" },
    (who) => [longSuit(who, SUITS)],
  ),
  defence("cappelletti", { title: "Cappelletti", blurb: "one long suit or two" }, (who) => [
    all(longSuit(who, SUITS), `hcp(${who}) >= 13`),
    bothMajors(who),
    majorAndMinor(who),
  ]),
  defence("landy", { title: "Landy", blurb: "both majors" }, (who) => [
    bothMajors(who),
    all(
      `shape(${who}, 5431 + 5413 + 4531 + 4513)`,
      ...MAJORS.map((suit) => `hcp(${who}, ${suit}) >= 4`),
    ),
  ]),
  defence("dont", { title: "DONT", blurb: "one long suit or two" }, (who) => [
    all(longSuit(who, ["hearts", ...MINORS]), `hcp(${who}) >= 13`),
    bothMajors(who),
    majorAndMinor(who),
  ]),
  {
    id: "negative-doubles",
    title: "Negative doubles",
    blurb: "Partner opens a minor, they overcall in a major, and you have four cards in the other.",
    dealer: "partner",
    setting: ["negativeDoubles", true],
    terms: ({ you, partner, right, ours }) => [
      points(you, 7, 11),
      `shape(${you}, any 4432 + any 4333)`,
      inOneOf(MAJORS, (suit) => [
        `${otherMajor(suit)}(${you}) == 4`,
        `${suit}(${you}) <= 3`,
        overcalls(right, suit, 10),
      ]),
      inOneOf(MINORS, (suit) => [opens(partner, suit, ours)]),
    ],
  },
  {
    id: "support-doubles",
    title: "Support doubles",
    blurb:
      "You open a minor, partner bids a major, and they overcall. Show exactly three-card support.",
    dealer: "you",
    setting: ["supportDoubles", true],
    terms: ({ you, partner, left, right, ours }) => [
      inOneOf(MINORS, (suit) => [opens(you, suit, ours)]),
      inOneOf(MAJORS, (suit) => [
        `${suit}(${you}) == 3`,
        `${suit}(${partner}) >= 4`,
        `${otherMajor(suit)}(${partner}) <= 3`,
        overcalls(right, otherMajor(suit), suit === "hearts" ? 8 : 12),
      ]),
      `hcp(${partner}) >= 6`,
      `shape(${partner}, ${BALANCED} - xx4x - xx5x - xxx5)`,
      staysSilent(left),
    ],
  },
  {
    id: "jordan",
    title: "Jordan 2NT",
    blurb: "Partner opens 1♥ or 1♠, they double, and you have a good raise.",
    dealer: "partner",
    setting: ["jordan", true],
    terms: ({ you, partner, right, ours }) => [
      points(you, 10, 13),
      `shape(${you}, any 4333 + any 4432 + any 5422 + any 5431)`,
      inOneOf(MAJORS, (suit) => [
        `${suit}(${you}) == 4`,
        doublesForTakeout(right, suit),
        opens(partner, suit, ours),
      ]),
    ],
  },
  {
    id: "lebensohl",
    title: "Lebensohl",
    blurb:
      "Partner opens 1NT, and they overcall 2♠. Go through 2NT, to compete or to show a stopper.",
    dealer: "partner",
    setting: ["lebensohl", true],
    lengths: ({ right, theirs }) => [
      `spades(${right}) == ${theirs.notrumpDefence === "cappelletti" ? 5 : 6}`,
    ],
    terms: ({ you, partner, right, ours, theirs }) => [
      points(right, 10, 12),
      `top3(${right}, spades) >= 2`,
      // Cappelletti's 2S shows a minor too.
      `shape(${right}, ${theirs.notrumpDefence === "cappelletti" ? "5251 + 5215 + 5152 + 5125" : ONE_SUITED})`,
      opensNotrump(partner, ours),
      either(
        all(pointsOpposite(you, ours, 19, 22), `shape(${you}, xx6x + xxx6 + xx7x + xxx7)`),
        all(
          pointsOpposite(you, ours, 25, 28),
          `shape(${you}, ${BALANCED} - x4xx - x5xx - 4xxx)`,
          `top3(${you}, spades) == 1`,
          `spades(${you}) == 3`,
        ),
      ),
    ],
  },
];
