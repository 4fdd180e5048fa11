import { BASE_SYSTEMS } from "../convention-card.ts";
import { type CardSetting, oneOf, onOrOff, type SettingChoice, type Ungrouped } from "./setting.ts";

const NOTRUMP = { least: 10, most: 18, widths: [2, 3, 4] };

const notrumpOf = (min: number, max: number): SettingChoice => ({
  value: { min, max },
  word: `${min}-${max}`,
  name: `1NT of ${min}-${max}`,
  says: `1NT shows a balanced hand of ${min} to ${max} high-card points.`,
});

function notrumpRanges(): CardSetting["choices"] {
  const { least, most, widths } = NOTRUMP;
  const starts = Array.from({ length: most - least }, (_, step) => least + step);
  const [first = notrumpOf(least, most), ...others] = starts.flatMap((min) =>
    widths.flatMap((width) => (min + width - 1 <= most ? notrumpOf(min, min + width - 1) : [])),
  );
  return [first, ...others];
}

export const OPENINGS: readonly Ungrouped[] = [
  {
    key: "notrump",
    label: "notrump range",
    says: "The high-card points that a balanced hand needs to open 1NT.",
    choices: notrumpRanges(),
    takes: `a range of two to four points within ${NOTRUMP.least}-${NOTRUMP.most}, such as 12-14 or 15-18`,
  },
  oneOf("twos", "two-bids", "What an opening of 2♦, 2♥ or 2♠ shows.", [
    ["weak", "weak twos", "2♦, 2♥ and 2♠ show a six-card suit and too little to open."],
    ["strong", "strong twos", "2♦, 2♥ and 2♠ show a long suit and a hand just short of game."],
  ]),
];

export const SUIT_RESPONSES: readonly Ungrouped[] = [
  onOrOff(
    "forcingNotrump",
    "forcing 1NT",
    "After 1♥ or 1♠, opener must bid again over a 1NT response.",
    {
      needsOfBase: {
        what: "five-card majors",
        bases: BASE_SYSTEMS.filter((base) => base !== "acol"),
      },
    },
  ),
  onOrOff("jacoby2NT", "Jacoby 2NT", "2NT over 1♥ or 1♠ is a raise that forces to game."),
  onOrOff(
    "splinters",
    "splinters",
    "A double jump in a new suit is a raise to game with a singleton or void there.",
  ),
  onOrOff(
    "drury",
    "reverse Drury",
    "A passed hand's 2♣ over 1♥ or 1♠ is a good raise. Opener repeats the major if weak.",
  ),
  onOrOff(
    "invertedMinors",
    "inverted minors",
    "A raise of a minor to two is strong, and a raise to three is weak.",
  ),
  oneOf("jumpShifts", "jump shifts", "What responder's jump in a new suit shows.", [
    [
      "strong",
      "strong jump shifts",
      "Responder's jump in a new suit forces to game and hints at slam.",
    ],
    [
      "weak",
      "weak jump shifts",
      "Responder's jump in a new suit shows a long suit and little else.",
    ],
  ]),
];

export const NOTRUMP_RESPONSES: readonly Ungrouped[] = [
  onOrOff("stayman", "Stayman", "2♣ asks opener for a four-card major."),
  onOrOff(
    "transfers",
    "Jacoby transfers",
    "2♦ shows hearts and 2♥ spades, and opener bids the suit.",
  ),
  onOrOff("texas", "Texas transfers", "4♦ and 4♥ ask opener to bid game in the next suit up.", {
    needs: ["transfers"],
  }),
  onOrOff(
    "smolen",
    "Smolen",
    "After Stayman and 2♦, a jump in a major shows four of it and five of the other.",
    { needs: ["stayman", "transfers"] },
  ),
];

export const REBIDS: readonly Ungrouped[] = [
  onOrOff(
    "newMinorForcing",
    "new minor forcing",
    "Over a 1NT rebid, two of an unbid minor asks opener about the majors.",
  ),
  oneOf("fourthSuit", "fourth suit", "What responder's bid of the only unbid suit means.", [
    ["natural", "a natural fourth suit", null],
    [
      "round",
      "fourth suit forcing",
      "Responder's bid of the fourth suit is artificial, and forces for one round.",
    ],
    [
      "game",
      "fourth suit forcing to game",
      "Responder's bid of the fourth suit is artificial, and forces to game.",
    ],
  ]),
];

export const SLAMS: readonly Ungrouped[] = [
  oneOf("blackwood", "Blackwood", "What 4NT asks for when a suit is agreed.", [
    ["none", "no Blackwood", null],
    [
      "plain",
      "plain Blackwood",
      "4NT asks for aces: 5♣ shows none or four, 5♦ one, 5♥ two and 5♠ three.",
    ],
    [
      "1430",
      "Roman Key Card 1430",
      "4NT asks for aces and the trump king: 5♣ shows 1 or 4, 5♦ 0 or 3, 5♥ two, and 5♠ two with the trump queen.",
    ],
    [
      "3014",
      "Roman Key Card 3014",
      "4NT asks for aces and the trump king: 5♣ shows 0 or 3, 5♦ 1 or 4, 5♥ two, and 5♠ two with the trump queen.",
    ],
  ]),
  onOrOff("gerber", "Gerber", "A jump to 4♣ over partner's notrump asks for aces."),
];
