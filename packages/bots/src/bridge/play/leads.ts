import { type Card, type Strain, suitOf } from "@parlor/core/bridge";
import { heightOf } from "@parlor/core/bridge/internal";

export interface StandardLead {
  readonly card: Card;
  /** A sentence. */
  readonly reason: string;
}

export const TEN = 10;
const [KING, ACE] = [13, 14];

/** The standard card to lead from one suit's cards, which are in order from the top. */
export function standardLead(cards: readonly Card[], strain: Strain): StandardLead | null {
  const [top] = cards;
  if (!top) return null;
  const [first = 0, second = 0, third = 0, fourth = 0] = cards.map(heightOf);
  const at = (place: number, reason: string): StandardLead => ({
    card: cards.at(place) ?? top,
    reason,
  });
  const isSuitContract = strain !== "NT";

  if (cards.length === 1) return at(0, "It is the hand's only card in this suit.");
  if (cards.length === 2) return at(0, "From two cards, lead the higher.");
  const isSequence = first >= TEN && second === first - 1;
  // Against notrump it takes three cards, or nearly, to make a long suit's honour worth leading.
  if (isSequence && (isSuitContract || third >= second - 2 || cards.length === 3)) {
    return at(0, "From touching honours, lead the top one.");
  }
  if (isSuitContract && first === ACE && suitOf(top) !== strain)
    return at(0, "Against a trump contract, lead the ace rather than a card under it.");
  const isInterior = second >= TEN && second < KING && third === second - 1 && first > second + 1;
  if (isInterior)
    return at(1, "From touching cards below a higher honour, lead the top of those that touch.");
  if (fourth > 0) return at(3, "From four cards or more, lead the fourth highest.");
  if (suitOf(top) === strain) return at(2, "From three trumps, lead the lowest.");
  return first >= TEN
    ? at(2, "From three cards with an honour, lead the lowest.")
    : at(0, "From three small cards, lead the highest.");
}
