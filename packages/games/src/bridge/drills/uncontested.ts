import {
  all,
  BALANCED,
  either,
  hasNoMajor,
  inOneOf,
  MAJORS,
  MINORS,
  ONE_SUITED,
  opens,
  opensNotrump,
  points,
  pointsOpposite,
  SUITS,
  staysSilent,
  supportOn,
} from "./hands.ts";
import type { Lesson, Sides } from "./lesson.ts";

/** Partner opens 1♥ or 1♠, and you have neither support nor four spades to bid. */
const withoutSupport = ({ you, partner, ours }: Sides): string =>
  inOneOf(MAJORS, (suit) => [
    `${suit}(${you}) <= 2`,
    `spades(${you}) <= 3`,
    opens(partner, suit, ours),
  ]);

/** Opener has two suits, and responder has spades and no fit for either. */
const THREE_SUITS = [
  { opener: "1354 + 2254 + 1255 + 2155", responder: "5332 + 5323 + 5233", fourth: "hearts" },
  { opener: "1534 + 2524 + 1525 + 2515", responder: "5233", fourth: "diamonds" },
  { opener: "1543 + 2542 + 1552 + 2551", responder: "5233", fourth: "clubs" },
];

const spadeFit = ({ you, partner }: Sides): string[] => [
  `spades(${you}) == 5`,
  `spades(${partner}) == 4`,
];

/** You have a control in every suit, and partner has a limit raise. */
const slamHand = ({ you, partner, left }: Sides): string[] => [
  points(you, 19, 20),
  `shape(${you}, any 5431)`,
  ...SUITS.map(
    (suit) => `(${suit}(${you}) == 1 ? hcp(${you}, ${suit}) == 0 : top2(${you}, ${suit}) >= 1)`,
  ),
  `aces(${you}) >= 2`,
  points(partner, 10, 11),
  `hcp(${you}) + hcp(${partner}) >= 30`,
  `shape(${partner}, any 4432)`,
  `shape(${left}, xxxx - any 6xxx - any 7xxx)`,
];

/** The conventions for when we have the auction to ourselves. */
export const UNCONTESTED: readonly Lesson[] = [
  {
    id: "strong-twos",
    title: "Strong twos",
    blurb: "You deal, with a fine long suit and about eight tricks of your own.",
    dealer: "you",
    setting: ["twos", "strong"],
    terms: ({ you }) => [
      points(you, 17, 18),
      `shape(${you}, ${ONE_SUITED})`,
      `aces(${you}) >= 3`,
      inOneOf([...MAJORS, "diamonds"], (suit) => [
        `${suit}(${you}) == 6`,
        `top3(${you}, ${suit}) == 3`,
      ]),
    ],
  },
  {
    id: "forcing-1nt",
    title: "The forcing 1NT",
    blurb:
      "Partner opens 1♥ or 1♠, and you are short of game values. Respond 1NT, then choose a spot.",
    dealer: "partner",
    setting: ["forcingNotrump", true],
    terms: (sides) => [
      points(sides.you, 6, sides.ours.base === "2/1" ? 11 : 9),
      `shape(${sides.you}, any 4432 + any 5332 + any 5422 + any 5431)`,
      withoutSupport(sides),
      staysSilent(sides.right),
    ],
  },
  {
    id: "two-over-one",
    title: "Two over one",
    blurb:
      "Partner opens 1♥ or 1♠, and you have an opening bid too. Force to game in your own suit.",
    dealer: "partner",
    base: "2/1",
    terms: (sides) => [
      points(sides.you, 13, 16),
      `shape(${sides.you}, any 5332 + any 5422 + any 5431 + ${ONE_SUITED})`,
      withoutSupport(sides),
      staysSilent(sides.right),
    ],
  },
  {
    id: "jacoby-2nt",
    title: "Jacoby 2NT",
    blurb: "Partner opens 1♥ or 1♠, and you have four trumps and the points for game.",
    dealer: "partner",
    setting: ["jacoby2NT", true],
    terms: ({ you, partner, right, ours }) => [
      points(you, 13, 16),
      `shape(${you}, any 4432 + any 5422)`,
      inOneOf(MAJORS, (suit) => [`${suit}(${you}) >= 4`, opens(partner, suit, ours)]),
      staysSilent(right),
    ],
  },
  {
    id: "splinters",
    title: "Splinters",
    blurb: "Partner opens 1♥ or 1♠, and you have a raise to game with a singleton. Show it.",
    dealer: "partner",
    setting: ["splinters", true],
    terms: ({ you, partner, right, ours }) => [
      points(you, 11, 12),
      `shape(${you}, any 4441 + any 5431)`,
      inOneOf(SUITS, (suit) => [`${suit}(${you}) == 1`, `hcp(${you}, ${suit}) == 0`]),
      inOneOf(MAJORS, (suit) => [`${suit}(${you}) == 4`, opens(partner, suit, ours)]),
      staysSilent(right),
    ],
  },
  {
    id: "drury",
    title: "Reverse Drury",
    blurb:
      "You pass, and partner opens 1♥ or 1♠. Show a good raise without going past the two level.",
    dealer: "you",
    setting: ["drury", true],
    terms: ({ you, partner, left, right, ours, theirs }) => [
      // Below any notrump opening, which would be no pass.
      ours.notrump.min > 11
        ? all(points(you, 10, 11), `shape(${you}, any 4432)`)
        : all(points(you, 9, 10), `shape(${you}, any 4441 + any 5431)`),
      inOneOf(MAJORS, (suit) => [
        `${suit}(${you}) >= ${supportOn(ours)}`,
        opens(partner, suit, ours),
      ]),
      `hcp(${left}) < ${theirs.notrump.min}`,
      staysSilent(left),
      staysSilent(right),
    ],
  },
  {
    id: "inverted-minors",
    title: "Inverted minors",
    blurb:
      "Partner opens 1♣ or 1♦, and you have support and no major. Raise to two if strong, and to three if weak.",
    dealer: "partner",
    setting: ["invertedMinors", true],
    terms: ({ you, partner, right, ours }) => [
      either(
        all(points(you, 11, 14), `shape(${you}, any 6322 + 2254)`),
        all(points(you, 6, 7), `shape(${you}, ${ONE_SUITED})`),
      ),
      inOneOf(MINORS, (suit) => [`${suit}(${you}) >= 5`, opens(partner, suit, ours)]),
      staysSilent(right),
    ],
  },
  {
    id: "weak-jump-shifts",
    title: "Weak jump shifts",
    blurb: "Partner opens 1♣ or 1♦, and you have a six-card major and almost nothing else.",
    dealer: "partner",
    setting: ["jumpShifts", "weak"],
    terms: ({ you, partner, right, ours }) => [
      points(you, 3, 5),
      `shape(${you}, ${ONE_SUITED})`,
      inOneOf(MAJORS, (suit) => [`${suit}(${you}) == 6`, `hcp(${you}, ${suit}) >= 3`]),
      inOneOf(MINORS, (suit) => [opens(partner, suit, ours)]),
      staysSilent(right),
    ],
  },
  {
    id: "strong-jump-shifts",
    title: "Strong jump shifts",
    blurb: "Partner opens 1♣ or 1♦, and you have a fine major and hopes of slam.",
    dealer: "partner",
    setting: ["jumpShifts", "strong"],
    terms: ({ you, partner, right, ours }) => [
      points(you, 17, 21),
      `shape(${you}, ${ONE_SUITED})`,
      inOneOf(MAJORS, (suit) => [`${suit}(${you}) == 6`, `top3(${you}, ${suit}) >= 2`]),
      inOneOf(MINORS, (suit) => [opens(partner, suit, ours)]),
      staysSilent(right),
    ],
  },
  {
    id: "texas",
    title: "Texas transfers",
    blurb:
      "Partner opens 1NT, and you have a six-card major and enough for game, but not for slam.",
    dealer: "partner",
    setting: ["texas", true],
    terms: ({ you, partner, right, ours }) => [
      opensNotrump(partner, ours),
      pointsOpposite(you, ours, 25, 27),
      `shape(${you}, ${ONE_SUITED})`,
      either(...MAJORS.map((suit) => `${suit}(${you}) == 6`)),
      staysSilent(right),
    ],
  },
  {
    id: "smolen",
    title: "Smolen",
    blurb:
      "Partner opens 1NT, and you have game values and five-four in the majors. Start with Stayman.",
    dealer: "partner",
    setting: ["smolen", true],
    terms: ({ you, partner, left, right, ours }) => [
      opensNotrump(partner, ours),
      hasNoMajor(partner),
      `shape(${you}, 54xx + 45xx)`,
      pointsOpposite(you, ours, 25, 29),
      staysSilent(right),
      staysSilent(left),
    ],
  },
  {
    id: "new-minor-forcing",
    title: "New minor forcing",
    blurb: "Partner opens a minor and rebids 1NT. Ask for three cards in your five-card major.",
    dealer: "partner",
    setting: ["newMinorForcing", true],
    terms({ you, partner, left, right, ours: { notrump } }) {
      // The rebid shows the balanced hands just below a strong notrump, or just above a weak one.
      const least = notrump.min > 13 ? 13 : notrump.max + 1;
      return [
        points(partner, least, notrump.min === 14 ? least : least + 1),
        `shape(${partner}, ${BALANCED})`,
        hasNoMajor(partner),
        `shape(${you}, any 5332)`,
        either(...MAJORS.map((suit) => `${suit}(${you}) == 5`)),
        points(you, 24 - least, 27 - least),
        staysSilent(right),
        staysSilent(left),
      ];
    },
  },
  {
    id: "fourth-suit",
    title: "Fourth suit forcing",
    blurb:
      "Your side bids three suits, and you have game values but no fit and no stopper. Bid the fourth.",
    dealer: "partner",
    setting: ["fourthSuit", "game", "round"],
    lengths: ({ you }) => [`spades(${you}) == 5`],
    terms: ({ you, partner, left, right }) => [
      points(partner, 12, 15),
      points(you, 13, 16),
      either(
        ...THREE_SUITS.map(({ opener, responder, fourth }) =>
          all(
            `shape(${partner}, ${opener})`,
            `shape(${you}, ${responder})`,
            `top3(${you}, ${fourth}) == 0`,
          ),
        ),
      ),
      staysSilent(right),
      staysSilent(left),
    ],
  },
  {
    id: "blackwood",
    title: "Blackwood",
    blurb: "You open 1♠ with a big hand, and partner invites game. Ask for aces.",
    dealer: "you",
    setting: ["blackwood", "plain"],
    lengths: spadeFit,
    terms: slamHand,
  },
  {
    id: "key-card",
    title: "Roman Key Card",
    blurb: "You open 1♠ with a big hand, and partner invites game. Ask for key cards.",
    dealer: "you",
    setting: ["blackwood", "1430", "3014"],
    lengths: spadeFit,
    terms: (sides) => [...slamHand(sides), `top3(${sides.you}, spades) >= 2`],
  },
  {
    id: "gerber",
    title: "Gerber",
    blurb: "Partner opens 1NT, and you have the tricks for slam. Check on aces with 4♣.",
    dealer: "partner",
    setting: ["gerber", true],
    // Opposite a weak notrump, a hand that is strong enough is very rare.
    lengths: ({ you, ours }) => (ours.notrump.min < 15 ? [`diamonds(${you}) == 6`] : []),
    terms: ({ you, partner, ours }) => [
      pointsOpposite(you, ours, 32, 36),
      `shape(${you}, xx6x + xxx6 + xx7x + xxx7 - any 0xxx - any 4xxx - any 5xxx)`,
      opensNotrump(partner, ours),
    ],
  },
];
