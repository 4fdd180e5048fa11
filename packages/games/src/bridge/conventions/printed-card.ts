import type { Meaning } from "@parlor/bots/bridge";
import { FORCES, kindsOfHand } from "@parlor/bots/bridge/internal";
import { type Call, type ConventionCard, STANDARD_CARDS, SUITS } from "@parlor/core/bridge";
import {
  BASE_APPROACHES,
  CARD_SETTINGS,
  choiceIn,
  SETTING_GROUPS,
  type SettingGroup,
} from "@parlor/core/bridge/internal";
import { STRAIN_NAMES } from "@parlor/parsers/bridge/internal";
import { capitalise, listed } from "../../text/passage.ts";
import { turnAfter } from "../robots/meanings.ts";
import { showCall } from "../text/notation.ts";
import { nameCard, nameChanges } from "./names.ts";

/** A convention card as a partner would read it. */
export interface PrintedCard {
  readonly title: string;
  readonly sections: readonly {
    readonly title: string;
    /** What the commonest calls show. The opponents' calls are in brackets. */
    readonly calls: readonly { readonly auction: string; readonly meaning: string }[];
    /** A sentence for each agreement. */
    readonly notes: readonly { readonly label: string; readonly text: string }[];
  }[];
}

type Section = PrintedCard["sections"][number];

/** An auction, and the calls after it whose meanings are printed. */
type Example = readonly [before: readonly Call[], calls: readonly Call[]];

const EXAMPLES: Readonly<Record<SettingGroup, readonly Example[]>> = {
  "Opening bids": [[[], ["1C", "1D", "1H", "1S", "1NT", "2C", "2H", "2NT", "3H"]]],
  "Responses to a suit": [
    [
      ["1D", "P"],
      ["1H", "1NT", "2D", "2NT", "3D"],
    ],
    [
      ["1S", "P"],
      ["1NT", "2D", "2S", "2NT", "3D", "3S", "4S"],
    ],
  ],
  "Responses to 1NT": [
    [
      ["1NT", "P"],
      ["2C", "2H", "2S", "2NT", "3NT", "4NT"],
    ],
  ],
  Rebids: [
    [
      ["1D", "P", "1S", "P"],
      ["1NT", "2H", "2S", "2NT", "3S"],
    ],
  ],
  "When they open": [
    [["1D"], ["X", "1S", "1NT", "2S"]],
    [["1NT"], ["X", "2C"]],
  ],
  "When they interfere": [
    [["1D", "1S"], ["X"]],
    [["1D", "X"], ["XX"]],
  ],
  Slams: [],
};

/** A promise that is longer than this is cut down to its strength and its suits. */
const LONGEST_PROMISE = 46;
const NO_LIMIT = 37;
const LONGEST_SUIT = 13;

const showRange = (min: number, max: number, most: number): string =>
  max >= most ? `${min}+` : min === max ? `${min}` : `${min}-${max}`;

function inBrief({ promises, picture }: Meaning, kinds: readonly string[]): string {
  const isShort = (text: string): boolean => text.length <= LONGEST_PROMISE;
  // What many kinds of hand have in common says too little, and the first is the ordinary one.
  const [ordinary] = kinds;
  if (isShort(promises) && (!ordinary || kinds.some((kind) => promises.includes(kind))))
    return promises;
  if (ordinary && isShort(ordinary)) return `usually ${ordinary}`;
  const hcp = picture.get("hcp");
  const isInPoints = picture.has("points") || !hcp?.min;
  const strength = isInPoints ? (picture.get("points") ?? picture.get("strength")) : hcp;
  const lengths = SUITS.flatMap((suit) => {
    const length = picture.get(`length ${suit}`);
    return length && length.min >= 3
      ? `${showRange(length.min, length.max, LONGEST_SUIT)} ${STRAIN_NAMES[suit]}`
      : [];
  });
  const hasLimit = strength && (strength.min > 0 || strength.max < NO_LIMIT);
  return [
    ...(hasLimit
      ? [`${showRange(strength.min, strength.max, NO_LIMIT)} ${isInPoints ? "points" : "HCP"}`]
      : []),
    ...lengths,
    ...(picture.get("balanced")?.min ? ["balanced"] : []),
  ].join(", ");
}

function showAuction(calls: readonly Call[]): string {
  const isTheirs = (at: number): boolean => (calls.length - at) % 2 === 0;
  return calls
    .flatMap((call, at) =>
      call === "P" ? [] : isTheirs(at) ? `(${showCall(call)})` : showCall(call),
    )
    .join("-");
}

/** The meanings come from the robots' own rules, so the card cannot drift from what they play. */
const callsAfter = (card: ConventionCard, [before, calls]: Example): Section["calls"] =>
  calls.flatMap((call) => {
    const auction = { dealer: "N", calls: before } as const;
    const turn = turnAfter({ auction, vulnerable: "None", cards: { NS: card, EW: card } });
    const meaning = turn.meaningOf(call);
    if (meaning.isGuess) return [];
    const shown = [meaning.name, inBrief(meaning, kindsOfHand(turn, call))]
      .filter(Boolean)
      .join(": ");
    const force = meaning.force && meaning.force !== "takeout" ? ` ${FORCES[meaning.force]}` : "";
    return { auction: showAuction([...before, call]), meaning: `${shown}.${force}` };
  });

const agreementsIn = (card: ConventionCard, title: SettingGroup): Section["notes"] =>
  CARD_SETTINGS.filter(({ group, key }) => group === title && key !== "notrump").flatMap(
    (setting) => {
      const { name, says } = choiceIn(card, setting);
      return says ? { label: capitalise(name), text: says } : [];
    },
  );

function approachOf(card: ConventionCard): Section {
  const { base, notrump } = card;
  const changes = nameChanges(card);
  const unplayed = CARD_SETTINGS.filter(
    (setting) => choiceIn(card, setting).name === `no ${setting.label}`,
  ).map(({ label }) => label);
  const lists = [
    ["Changes", changes],
    ["Not played", unplayed],
  ] as const;
  const notes = [
    {
      label: STANDARD_CARDS[base].name,
      text: `${BASE_APPROACHES[base]} 1NT is ${notrump.min}-${notrump.max}.`,
    },
    ...lists.flatMap(([label, names]) =>
      names.length > 0 ? { label, text: `${capitalise(listed(names))}.` } : [],
    ),
  ];
  return { title: "General approach", calls: [], notes };
}

/** A page or two on a card: its approach, its commonest calls and each of its conventions. */
export function describeConventionCard(card: ConventionCard): PrintedCard {
  const sections = SETTING_GROUPS.map((title) => ({
    title,
    calls: EXAMPLES[title].flatMap((example) => callsAfter(card, example)),
    notes: agreementsIn(card, title),
  }));
  return {
    title: nameCard(card),
    sections: [approachOf(card), ...sections].filter(
      ({ calls, notes }) => calls.length + notes.length > 0,
    ),
  };
}
