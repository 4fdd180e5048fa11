import { SEATS, type Seat, type Strain, SUITS, type Suit } from "@parlor/core/bridge";
import { SEAT_NAMES, STRAIN_NAMES } from "@parlor/core/bridge/internal";
import type { Count, Measure, Scale } from "../script.ts";
import type { Tokens } from "./tokens.ts";

/** A plural may be written without its "s". */
const eitherNumber = <Value>(plural: string, value: Value): [string, Value][] => [
  [plural, value],
  [plural.replace(/s$/, ""), value],
];

export const SEAT_WORDS: ReadonlyMap<string, Seat> = new Map(
  SEATS.map((seat) => [SEAT_NAMES[seat].toLowerCase(), seat]),
);

export const SUIT_WORDS: ReadonlyMap<string, Suit> = new Map(
  SUITS.flatMap((suit) => eitherNumber(STRAIN_NAMES[suit], suit)),
);

export const STRAIN_WORDS: ReadonlyMap<string, Strain> = new Map<string, Strain>([
  ...SUIT_WORDS,
  ...eitherNumber<Strain>("notrumps", "NT"),
]);

/** The ten counts that `altcount` can change, `pt0` to `pt9`, with their other names. */
const ALTERNATE_COUNTS: readonly (readonly [string, Scale])[] = [
  ["tens", [0, 0, 0, 0, 1]],
  ["jacks", [0, 0, 0, 1]],
  ["queens", [0, 0, 1]],
  ["kings", [0, 1]],
  ["aces", [1]],
  ["top2", [1, 1]],
  ["top3", [1, 1, 1]],
  ["top4", [1, 1, 1, 1]],
  ["top5", [1, 1, 1, 1, 1]],
  ["c13", [6, 4, 2, 1]],
];

export const USUAL_SCALES: Readonly<Record<Count, Scale>> = {
  hcp: [4, 3, 2, 1],
  controls: [2, 1],
  ...Object.fromEntries(ALTERNATE_COUNTS.map(([, scale], number) => [`pt${number}`, scale])),
};

/** The functions of a hand, or of one suit in it. */
export const MEASURE_WORDS: ReadonlyMap<string, Measure> = new Map<string, Measure>([
  ...eitherNumber<Measure>("hcps", "hcp"),
  ...eitherNumber<Measure>("controls", "controls"),
  ...eitherNumber<Measure>("losers", "losers"),
  ["quality", "quality"],
  ["cccc", "cccc"],
  ...ALTERNATE_COUNTS.flatMap(([name], number) => [
    ...eitherNumber<Measure>(name, `pt${number}`),
    ...eitherNumber<Measure>(`pt${number}`, `pt${number}`),
  ]),
]);

export const FUNCTION_WORDS: ReadonlySet<string> = new Set([
  ...MEASURE_WORDS.keys(),
  ...SUIT_WORDS.keys(),
  ...["shape", "hascard", "tricks", "trick", "score", "imps", "imp", "rnd"],
]);

export const COMMAND_WORDS: ReadonlySet<string> = new Set([
  ..."generate produce dealer vulnerable predeal pointcount altcount condition action".split(" "),
  "seed",
  "title",
]);

export const ACTION_WORDS: ReadonlySet<string> = new Set([
  ..."printall print printew printns printpbn printcompact printoneline printes".split(" "),
  ...["average", "frequency"],
]);

/** Words that the program's later versions and relatives know, and we do not. */
export const UNSUPPORTED_WORDS: ReadonlySet<string> = new Set([
  ..."evalcontract printside printrpt csvrpt export bktfreq opener".split(" "),
  ..."dds par opc ltc usereval trix".split(" "),
]);

/** Scripts that are older than these words use them as names. */
const UNRESERVED_WORDS = ["printns", "rnd", "seed", "title"];

/** No variable may have one of these names. */
export const RESERVED_WORDS: ReadonlySet<string> = new Set(
  [
    ...FUNCTION_WORDS,
    ...COMMAND_WORDS,
    ...ACTION_WORDS,
    ...SEAT_WORDS.keys(),
    "and",
    "or",
    "not",
    "any",
  ].filter((word) => !UNRESERVED_WORDS.includes(word)),
);

export const readSeat = (tokens: Tokens): Seat =>
  tokens.oneOf(SEAT_WORDS, "north, east, south or west");

export const readSuit = (tokens: Tokens): Suit =>
  tokens.oneOf(SUIT_WORDS, "spades, hearts, diamonds or clubs");
