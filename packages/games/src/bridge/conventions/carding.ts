import { type Carding, type MatchView, STANDARD_CARDING } from "@parlor/core/bridge";
import { cardingOf, cardsOf } from "@parlor/core/bridge/internal";
import { headSide, sidesOf } from "../text/sides.ts";

/** A few words for each choice. */
const BRIEF: { readonly [Key in keyof Carding]: Readonly<Record<Carding[Key], string>> } = {
  lengthLeads: { fourth: "4th highest", "third-fifth": "3rd and 5th" },
  smallLeads: {
    top: "top of nothing",
    second: "2nd from small",
    low: "low from small",
  },
  aceKingLead: { ace: "A from AK", king: "K from AK" },
  attitude: { standard: "high encourages", "upside-down": "low encourages" },
  count: { standard: "high-low even", "upside-down": "high-low odd" },
  suitPreference: {
    standard: "standard suit preference",
    "upside-down": "upside-down suit preference",
  },
  discards: {
    standard: "standard discards",
    "upside-down": "upside-down discards",
    lavinthal: "Lavinthal",
  },
};

/** A side's leads and signals, as it would answer an opponent who asked. */
export interface CardingAtTable {
  /** "Carding" where both sides have the same, or else such as "We". */
  readonly label: string;
  readonly full: string;
  /** The lead from length and the style of signals, with anything else that is not standard. */
  readonly short: string;
}

function inBrief(carding: Carding): Omit<CardingAtTable, "label"> {
  const name = <Key extends keyof Carding>(key: Key): string => BRIEF[key][carding[key]];
  const unusual = (keys: readonly (keyof Carding)[]): string[] =>
    keys.filter((key) => carding[key] !== STANDARD_CARDING[key]).map(name);
  const [leads, others] = [
    ["smallLeads", "aceKingLead"],
    ["suitPreference", "discards"],
  ] as const;
  const signals = [name("attitude"), name("count")];
  const style = carding.attitude === carding.count ? [`${carding.count} signals`] : signals;
  return {
    full: [name("lengthLeads"), ...leads.map(name), ...signals, ...others.map(name)].join(", "),
    short: [name("lengthLeads"), ...style, ...unusual([...others, ...leads])].join(", "),
  };
}

/** The viewer's side's and then the other's, or the one that both play. */
export function cardingAtTable(view: MatchView): CardingAtTable[] {
  const cards = cardsOf(view.conditions);
  const [us, them] = sidesOf(view);
  const [ours, theirs] = [inBrief(cardingOf(cards[us])), inBrief(cardingOf(cards[them]))];
  if (ours.full === theirs.full) return [{ label: "Carding", ...ours }];
  return [
    { label: headSide(view, us), ...ours },
    { label: headSide(view, them), ...theirs },
  ];
}
