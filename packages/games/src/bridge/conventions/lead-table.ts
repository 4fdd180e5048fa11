import { agreedLead } from "@parlor/bots/bridge/internal";
import { type Card, type Carding, cardOf, RANKS, type Strain } from "@parlor/core/bridge";

/** A holding as a card prints it, split at the card that is led: `Kxx`, `x` and `x`. */
export interface MarkedHolding {
  readonly above: string;
  readonly led: string;
  readonly below: string;
}

/** The opening leads from one kind of holding. */
export interface LeadRow {
  readonly label: string;
  readonly suit: readonly MarkedHolding[];
  readonly notrump: readonly MarkedHolding[];
}

export const LEAD_COLUMNS: readonly (readonly ["suit" | "notrump", string])[] = [
  ["suit", "Against a suit"],
  ["notrump", "Against notrump"],
];

const HOLDINGS: Readonly<Record<string, string>> = {
  Ace: "AKx AKxx AKJx Axxx AQJx AJTx",
  Sequence: "KQx KQxx KQJx KQTx QJx QJTx JT9x T9x",
  Interior: "KJTx KT9x QT9x",
  Length: "Kx Kxx Kxxx Kxxxx Kxxxxx",
  "Small cards": "xx xxx xxxx xxxxx",
};

function marked(holding: string, strain: Strain, carding: Carding): MarkedHolding {
  // Each x is a small card, and the last is the two.
  const cards = [...holding].flatMap((sign, at): Card[] => {
    const rank = RANKS.find((one) => one === sign) ?? RANKS.at(at - holding.length);
    return rank ? [cardOf("H", rank)] : [];
  });
  const lead = agreedLead(cards, strain, carding);
  const at = lead ? cards.indexOf(lead.card) : 0;
  return { above: holding.slice(0, at), led: holding.charAt(at), below: holding.slice(at + 1) };
}

/** It comes from the robots' own rule for leading, so the card cannot differ from what they play. */
export const leadTable = (carding: Carding): LeadRow[] =>
  Object.entries(HOLDINGS).map(([label, holdings]) => {
    const against = (strain: Strain): MarkedHolding[] =>
      holdings.split(" ").map((holding) => marked(holding, strain, carding));
    return { label, suit: against("S"), notrump: against("NT") };
  });

/** Such as `Kxx[x]x`. */
export const showHolding = ({ above, led, below }: MarkedHolding): string =>
  `${above}[${led}]${below}`;
