// The one table of a convention card's settings. Its file, form, printed page and checks all come from here.

import { BASE_SYSTEMS, type BaseSystem, type ConventionCard } from "./convention-card.ts";

export type SettingKey = Exclude<keyof ConventionCard, "name" | "base">;

export const SETTING_GROUPS = [
  "Opening bids",
  "Responses to a suit",
  "Responses to 1NT",
  "Rebids",
  "When they open",
  "When they interfere",
  "Slams",
] as const;
export type SettingGroup = (typeof SETTING_GROUPS)[number];

/** One of the values that a setting can have. */
export interface SettingChoice {
  readonly value: ConventionCard[SettingKey];
  /** As a file has it. */
  readonly word: string;
  /** As it goes into a sentence: "a card with weak twos". */
  readonly name: string;
  /** For a learner, in a sentence. `null` where no convention is played. */
  readonly says: string | null;
}

export interface CardSetting {
  readonly key: SettingKey;
  readonly group: SettingGroup;
  /** As it goes into a sentence. */
  readonly label: string;
  /** For a learner, in a sentence. */
  readonly says: string;
  readonly choices: readonly [SettingChoice, ...SettingChoice[]];
  /** The values that it takes, where they are too many to list. */
  readonly takes?: string;
  /** The switches that must be on for it to be played. */
  readonly needs?: readonly SettingKey[];
  /** What it needs of the base system, and the bases that have that. */
  readonly needsOfBase?: { readonly what: string; readonly bases: readonly BaseSystem[] };
}

export const BASE_APPROACHES: Readonly<Record<BaseSystem, string>> = {
  sayc: "Five-card majors and a strong 2♣. A new suit at the two level forces for one round.",
  "2/1":
    "Five-card majors and a strong 2♣. A new suit at the two level forces to game, unless responder has passed or they have bid.",
  acol: "Four-card majors and a strong 2♣. Raises and notrump bids are limit bids.",
};

type SwitchKey = {
  [Key in SettingKey]: ConventionCard[Key] extends boolean ? Key : never;
}[SettingKey];
type WordKey = Exclude<SettingKey, SwitchKey | "notrump">;
type Ungrouped = Omit<CardSetting, "group">;

const onOrOff = (
  key: SwitchKey,
  label: string,
  says: string,
  more: Pick<CardSetting, "needs" | "needsOfBase"> = {},
): Ungrouped => ({
  key,
  label,
  says,
  choices: [
    { value: true, word: "true", name: label, says },
    { value: false, word: "false", name: `no ${label}`, says: null },
  ],
  ...more,
});

type Kind<Key extends WordKey> = readonly [
  word: ConventionCard[Key],
  name: string,
  says: string | null,
];

function oneOf<Key extends WordKey>(
  key: Key,
  label: string,
  says: string,
  [first, ...others]: readonly [Kind<Key>, ...Kind<Key>[]],
): Ungrouped {
  const choiceOf = ([word, name, meaning]: Kind<Key>): SettingChoice => ({
    value: word,
    word,
    name,
    says: meaning,
  });
  return { key, label, says, choices: [choiceOf(first), ...others.map(choiceOf)] };
}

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

const BY_GROUP: Readonly<Record<SettingGroup, readonly Ungrouped[]>> = {
  "Opening bids": [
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
  ],
  "Responses to a suit": [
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
  ],
  "Responses to 1NT": [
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
  ],
  Rebids: [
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
  ],
  "When they open": [
    oneOf(
      "jumpOvercalls",
      "jump overcalls",
      "What a jump in a new suit over their opening shows.",
      [
        ["weak", "weak jump overcalls", "A jump overcall shows a long suit and a weak hand."],
        ["strong", "strong jump overcalls", "A jump overcall shows a long suit and a strong hand."],
      ],
    ),
    onOrOff(
      "michaels",
      "Michaels cue bids",
      "Two of their minor shows both majors; two of their major, the other major and a minor.",
    ),
    onOrOff("unusualNotrump", "unusual 2NT", "A jump to 2NT shows the two lowest unbid suits."),
    onOrOff(
      "responsiveDoubles",
      "responsive doubles",
      "When they raise over partner's takeout double or overcall, a double asks partner to choose a suit.",
    ),
    oneOf("notrumpDefence", "defence to 1NT", "What our calls mean when they open 1NT.", [
      ["natural", "a natural defence to 1NT", null],
      [
        "cappelletti",
        "Cappelletti",
        "Over their 1NT, 2♣ shows one long suit, 2♦ both majors, and 2♥ or 2♠ that suit and a minor.",
      ],
      ["landy", "Landy", "Over their 1NT, 2♣ shows both majors, and other suits are natural."],
      [
        "dont",
        "DONT",
        "Over their 1NT, a double shows one long suit, and 2♣, 2♦ or 2♥ that suit and a higher one.",
      ],
    ]),
  ],
  "When they interfere": [
    onOrOff(
      "negativeDoubles",
      "negative doubles",
      "Responder's double of an overcall is for takeout, and shows the unbid majors.",
    ),
    onOrOff(
      "supportDoubles",
      "support doubles",
      "Below two of responder's major, opener's double or redouble shows exactly three cards in it.",
    ),
    onOrOff(
      "jordan",
      "Jordan 2NT",
      "Over their takeout double, 2NT is a good raise of opener's suit.",
    ),
    onOrOff(
      "lebensohl",
      "Lebensohl",
      "When they overcall our 1NT, 2NT asks for 3♣, so that weak hands and strong ones can both bid.",
    ),
  ],
  Slams: [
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
  ],
};

export const CARD_SETTINGS: readonly CardSetting[] = SETTING_GROUPS.flatMap((group) =>
  BY_GROUP[group].map((setting) => ({ ...setting, group })),
);
