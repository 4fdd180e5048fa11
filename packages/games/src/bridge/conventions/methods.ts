import type { ConventionCard } from "@parlor/core/bridge";

/** An agreement that no setting chooses. It comes with the base, or with every card. */
interface Method {
  readonly section: string;
  readonly label: string;
  /** `false` on a card that does not play it. */
  says(card: ConventionCard): string | false;
}

export const CARDING = "Leads and signals";

const METHODS: readonly Method[] = [
  {
    section: "Opening bids",
    label: "Style",
    says: ({ base }) =>
      base === "sayc"
        ? "We open with 13 HCP, and usually with fewer if they and the two longest suits come to 20."
        : "We open with 12 HCP, with most 11s that have a five-card suit, and with fewer if very shapely. Pre-empts may be on poor suits.",
  },
  {
    section: "When they interfere",
    label: "Doubles of an overcall",
    says: ({ base, negativeDoubles }) =>
      negativeDoubles &&
      `Responder's is negative up to ${base === "sayc" ? "2♠" : "3♠"}, and for penalty above that.`,
  },
  {
    section: "When they interfere",
    label: "Raises of a major",
    says: ({ base }) =>
      base === "2/1"
        ? "Over an overcall, a jump raise is weak, and a cue bid is a limit raise or better."
        : "Over an overcall, a jump raise invites game, and a cue bid forces to it.",
  },
  {
    section: "Slams",
    label: "Control bids",
    says: () =>
      "Once a major is agreed and game is certain, a new suit shows a control and hopes of slam.",
  },
  {
    section: "Slams",
    label: "Grand slam force",
    says: () => "A jump to 5NT asks for seven with two of the top three trumps.",
  },
  {
    section: CARDING,
    label: "Other leads",
    says: () =>
      "Against a suit we do not lead away from an ace, and we lead low from three small trumps. In returning partner's suit, we lead the higher of two cards left, and otherwise the original fourth highest.",
  },
  {
    section: CARDING,
    label: "Style",
    says: () => "We signal only with a card that we can spare.",
  },
];

export const methodsIn = (card: ConventionCard, title: string): { label: string; text: string }[] =>
  METHODS.filter(({ section }) => section === title).flatMap(({ label, says }) => {
    const text = says(card);
    return text ? { label, text } : [];
  });
