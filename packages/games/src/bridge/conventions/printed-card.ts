import type { Meaning } from "@parlor/bots/bridge";
import { FORCES, promiseInBrief } from "@parlor/bots/bridge/internal";
import { type Call, type ConventionCard, STANDARD_CARDS } from "@parlor/core/bridge";
import {
  BASE_APPROACHES,
  CARD_SETTINGS,
  type CardSetting,
  cardingOf,
  changesIn,
  choiceIn,
  hasOwnName,
  SETTING_GROUPS,
  type SettingGroup,
} from "@parlor/core/bridge/internal";
import { capitalise, listed } from "../../text/passage.ts";
import { turnAfter } from "../robots/meanings.ts";
import { showCall } from "../text/notation.ts";
import { type LeadRow, leadTable } from "./lead-table.ts";
import { CARDING, methodsIn } from "./methods.ts";
import { nameCard } from "./names.ts";

/** A convention card as a partner would read it. */
export interface PrintedCard {
  readonly title: string;
  readonly sections: readonly {
    readonly title: string;
    /** What the commonest calls show. The opponents' calls are in brackets. */
    readonly calls: readonly { readonly auction: string; readonly meaning: string }[];
    /** The card that is led from each holding, in the section on leads and signals. */
    readonly leads?: readonly LeadRow[];
    /** A sentence for each agreement. */
    readonly notes: readonly { readonly label: string; readonly text: string }[];
  }[];
}

/** One subject of a printed card, such as its opening bids. */
export type CardSection = PrintedCard["sections"][number];

/** An auction, and the calls after it whose meanings are printed. */
type Example = readonly [before: readonly Call[], calls: readonly Call[]];

const EXAMPLES: Readonly<Record<SettingGroup, readonly Example[]>> = {
  "Opening bids": [
    [[], ["1C", "1D", "1H", "1S", "1NT", "2C", "2H", "2NT", "3H", "3NT"]],
    [["2C", "P"], ["2D"]],
    [["2H", "P"], ["2NT"]],
  ],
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
      ["2C", "2H", "2S", "2NT", "3C", "3H", "3NT", "4NT"],
    ],
  ],
  Rebids: [
    [
      ["1D", "P", "1S", "P"],
      ["1NT", "2H", "2S", "2NT", "3S"],
    ],
  ],
  "When they open": [
    [["1D"], ["X", "1S", "1NT", "2D", "2S"]],
    [["1D", "1S", "P"], ["2D"]],
    [["1D", "P", "P"], ["1NT"]],
    [["1NT"], ["X", "2C"]],
  ],
  "When they interfere": [
    [["1D", "1S"], ["X"]],
    [
      ["1S", "X"],
      ["XX", "3S"],
    ],
    [
      ["1NT", "X"],
      ["XX", "2D"],
    ],
    [["1NT", "3D"], ["X"]],
  ],
  Slams: [],
  "Leads and signals": [],
};

/** Names that only say the call again. */
const PLAIN_NAME = /^(One (club|diamond|of a major)|(One|Two|Three) notrump)/;

function inBrief({ call, name, force, isArtificial }: Meaning, promise: string): string {
  const shown = PLAIN_NAME.test(name) && promise ? [promise] : [name, promise];
  const goesWithoutSaying = force === "takeout" || (force === "invite" && /invitation/i.test(name));
  return [
    `${capitalise(shown.filter(Boolean).join(": "))}.`,
    isArtificial && call !== "X" && "Artificial.",
    force && !goesWithoutSaying && FORCES[force],
  ]
    .filter(Boolean)
    .join(" ");
}

function showAuction(calls: readonly Call[]): string {
  const isTheirs = (at: number): boolean => (calls.length - at) % 2 === 0;
  // Partner's pass matters to the meaning, and an opponent's goes without saying.
  return calls
    .flatMap((call, at) =>
      call === "P"
        ? isTheirs(at)
          ? []
          : "P"
        : isTheirs(at)
          ? `(${showCall(call)})`
          : showCall(call),
    )
    .join("-");
}

/** The meanings come from the robots' own rules, so the card cannot drift from what they play. */
const callsAfter = (card: ConventionCard, [before, calls]: Example): CardSection["calls"] =>
  calls.flatMap((call) => {
    const auction = { dealer: "N", calls: before } as const;
    const turn = turnAfter({ auction, vulnerable: "None", cards: { NS: card, EW: card } });
    const meaning = turn.meaningOf(call);
    if (meaning.isGuess) return [];
    return {
      auction: showAuction([...before, call]),
      meaning: inBrief(meaning, promiseInBrief(turn, call)),
    };
  });

const agreementsIn = (card: ConventionCard, title: SettingGroup): CardSection["notes"] =>
  CARD_SETTINGS.filter(({ group, key }) => group === title && key !== "notrump").flatMap(
    (setting) => {
      const { name, says } = choiceIn(card, setting);
      return says ? { label: capitalise(name), text: says } : [];
    },
  );

function approachOf(card: ConventionCard): CardSection {
  const { base, notrump } = card;
  const isOff = (setting: CardSetting): boolean =>
    choiceIn(card, setting).name === `no ${setting.label}`;
  const changes = changesIn(card).flatMap((setting) =>
    isOff(setting) ? [] : choiceIn(card, setting).name,
  );
  const unplayed = CARD_SETTINGS.filter(isOff).map(({ label }) => label);
  const lists = [
    ["Changes", changes],
    ["Not played", unplayed],
  ] as const;
  const notes = [
    {
      label: hasOwnName(card) ? STANDARD_CARDS[base].name : "System",
      text: `${BASE_APPROACHES[base]} 1NT is ${notrump.min}-${notrump.max}.`,
    },
    ...lists.flatMap(([label, names]) =>
      names.length > 0 ? { label, text: `${capitalise(listed(names))}.` } : [],
    ),
  ];
  return { title: "General approach", calls: [], notes };
}

const sectionOf = (card: ConventionCard, title: SettingGroup): CardSection => ({
  title,
  calls: EXAMPLES[title].flatMap((example) => callsAfter(card, example)),
  ...(title === CARDING && { leads: leadTable(cardingOf(card)) }),
  notes: [...agreementsIn(card, title), ...methodsIn(card, title)],
});

/** A card's section on leads and signals. */
export const describeCarding = (card: ConventionCard): CardSection => sectionOf(card, CARDING);

/** A page or two on a card: its approach, its commonest calls, each of its conventions and its carding. */
export function describeConventionCard(card: ConventionCard): PrintedCard {
  const sections = SETTING_GROUPS.map((title) => sectionOf(card, title));
  return {
    title: nameCard(card),
    sections: [approachOf(card), ...sections].filter(
      ({ calls, notes }) => calls.length + notes.length > 0,
    ),
  };
}
