import { oneOf, type Ungrouped } from "./setting.ts";

const STANDARD = ["std", "normal", "natural"];
const UPSIDE_DOWN = ["ud", "reverse", "reversed", "inverted"];

export const LEADS_AND_SIGNALS: readonly Ungrouped[] = [
  oneOf("lengthLeads", "leads from length", "The card that we lead from four or more.", [
    [
      "fourth",
      "fourth-highest leads",
      "From four or more cards, we lead the fourth highest.",
      "4",
      "4th",
      "fourth best",
      "4th best",
      "fourth highest",
      "4th highest",
    ],
    [
      "third-fifth",
      "third-and-fifth leads",
      "Against a suit, we lead third highest from four or six cards and lowest from five or seven. Against notrump, fourth highest.",
      "3/5",
      "3rd/5th",
      "third and fifth",
      "3rd and 5th",
      "third and low",
      "3rd and low",
    ],
  ]),
  oneOf(
    "smallLeads",
    "leads from small cards",
    "The card that we lead from three or more with no ten or higher.",
    [
      [
        "top",
        "top of nothing",
        "With no ten or higher, we lead the top of three cards and the second highest of four or more.",
        "high",
        "highest",
      ],
      [
        "second",
        "second from small cards",
        "With no ten or higher, we lead the second highest of three or more cards.",
        "2nd",
        "second highest",
        "2nd highest",
        "middle",
        "mud",
      ],
      [
        "low",
        "low from small cards",
        "With no ten or higher, we lead low, as we would from an honour.",
        "lowest",
        "bottom",
      ],
    ],
  ),
  oneOf("aceKingLead", "lead from ace-king", "The card that we lead from ace-king and others.", [
    ["ace", "ace from ace-king", "From ace-king and others, we lead the ace.", "a", "ace from AK"],
    [
      "king",
      "king from ace-king",
      "From ace-king and others, we lead the king.",
      "k",
      "king from AK",
    ],
  ]),
  oneOf(
    "attitude",
    "attitude signals",
    "How we say whether we like the suit that partner has led.",
    [
      [
        "standard",
        "standard attitude",
        "On partner's lead, a high card encourages and a low one discourages.",
        ...STANDARD,
        "high encourages",
      ],
      [
        "upside-down",
        "upside-down attitude",
        "On partner's lead, a low card encourages and a high one discourages.",
        ...UPSIDE_DOWN,
        "low encourages",
      ],
    ],
  ),
  oneOf("count", "count signals", "How we show an odd or even number of cards in a suit.", [
    [
      "standard",
      "standard count",
      "On declarer's lead of a side suit, or on partner's when we cannot beat a queen or lower, high-low shows an even number of cards, and low-high an odd number.",
      ...STANDARD,
    ],
    [
      "upside-down",
      "upside-down count",
      "On declarer's lead of a side suit, or on partner's when we cannot beat a queen or lower, low-high shows an even number of cards, and high-low an odd number.",
      ...UPSIDE_DOWN,
    ],
  ]),
  oneOf(
    "suitPreference",
    "suit preference signals",
    "How we ask partner for one of two side suits.",
    [
      [
        "standard",
        "standard suit preference",
        "When giving a ruff, or when partner's ace or king is winning and dummy can ruff the next round, a high card asks for the higher of the other two side suits, and a low card for the lower.",
        ...STANDARD,
      ],
      [
        "upside-down",
        "upside-down suit preference",
        "When giving a ruff, or when partner's ace or king is winning and dummy can ruff the next round, a low card asks for the higher of the other two side suits, and a high card for the lower.",
        ...UPSIDE_DOWN,
      ],
    ],
  ),
  oneOf("discards", "discards", "What a defender's first discard says.", [
    [
      "standard",
      "standard discards",
      "A high first discard asks for that suit, and a low one does not.",
      ...STANDARD,
      "high encourages",
    ],
    [
      "upside-down",
      "upside-down discards",
      "A low first discard asks for that suit, and a high one does not.",
      ...UPSIDE_DOWN,
      "low encourages",
    ],
    [
      "lavinthal",
      "Lavinthal discards",
      "The first discard denies that suit. A high card asks for the higher of the other two, and a low card for the lower.",
      "mckenney",
      "suit preference",
    ],
  ]),
];
