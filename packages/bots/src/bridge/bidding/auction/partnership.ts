import { isBid, SUITS, type Suit, strainOf } from "@parlor/core/bridge";
import { highCardsIn, isPromised, lengthIn } from "../hand/picture.ts";
import { isIn, type SuitSet, suitsWhere } from "../hand/suit-set.ts";
import type { Facts, Reading } from "./types.ts";

// What the two partners have told each other.

const PRE_EMPT = { length: 6, mostHighCards: 11 } as const;

/** The trumps that both partners know the side to hold. */
export const shownFit = ({ me, partner }: Facts, suit: Suit): number =>
  me.lengths[suit].min + partner.lengths[suit].min;

/** Whether the player's first bid, with partner silent, showed a weak hand and a long suit. */
export function hasPreEmpted({ me, partner, readings }: Facts): boolean {
  const [first] = me.actions;
  const [partners] = partner.actions;
  if (!first || highCardsIn(first.picture).max > PRE_EMPT.mostHighCards) return false;
  if (partners && readings.indexOf(partners) < readings.indexOf(first)) return false;
  return SUITS.some((suit) => lengthIn(first.picture, suit).min >= PRE_EMPT.length);
}

const isNaturalNotrump = ({ call, isArtificial }: Reading): boolean =>
  isBid(call) && strainOf(call) === "NT" && !isArtificial;

/** By a promise, or by having just bid notrump over them. */
export const doesPartnerStopTheirs = ({ partner, right }: Facts): boolean =>
  isPromised(partner.picture, "stoppers") ||
  (right.last?.call === "P" && partner.last !== null && isNaturalNotrump(partner.last));

/** In notrump, the suits that partner has neither shown nor promised to stop. */
export function suitsLeftToUs(facts: Facts): SuitSet {
  const { partner, theirSuits } = facts;
  const isCovered = (suit: Suit): boolean =>
    isIn(partner.shown, suit) ||
    isPromised(partner.picture, `stopper ${suit}`) ||
    (isIn(theirSuits, suit)
      ? doesPartnerStopTheirs(facts)
      : partner.actions.some(isNaturalNotrump));
  return suitsWhere((suit) => !isCovered(suit));
}

/** The side suits in which, for all that partner has said, two quick tricks could be lost. */
export function uncontrolledSuits({ partner, agreed }: Facts): SuitSet {
  const isControlled = (suit: Suit): boolean =>
    isIn(partner.shown, suit) ||
    partner.lengths[suit].max <= 1 ||
    ["ace", "first", "control"].some((kind) => isPromised(partner.picture, `${kind} ${suit}`));
  return suitsWhere((suit) => suit !== agreed && !isControlled(suit));
}
