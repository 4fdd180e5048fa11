import type { Card, Seat, Suit } from "@parlor/core/bridge";
import { countAbove } from "../../carding/cards.ts";
import {
  isMaster,
  longerIn,
  mostHeld,
  opposite,
  PLACES,
  type Place,
  type Position,
} from "../position.ts";
import { oursIn } from "../rounds.ts";

/** A lead towards a hand, in the hope that the defender who plays before it has a card. */
export interface Finesse {
  /** `single` traps the card, `towards` leads up to a lesser one, and `double` needs one of two. */
  readonly kind: "single" | "towards" | "double";
  readonly place: Place;
  readonly against: Seat;
  readonly missing: readonly Card[];
  /** Our card that it makes a trick of. */
  readonly card: Card;
  /** What the suit then gives, with its top cards and with entries to spare, but with no long cards. */
  readonly tricks: number;
  /** The other defender has none of the suit. */
  readonly isMarked: boolean;
}

type Shape = Pick<Finesse, "kind" | "missing" | "card" | "tricks">;

/** Our cards of a suit that are just below so many of theirs. */
const ranked = (position: Position, suit: Suit, below: number): Card[] =>
  oursIn(position, suit).filter((card) => countAbove(card, position.theirs[suit]) === below);

function shapeOf(position: Position, suit: Suit, place: Place): Shape | null {
  const [held, leads] = [position.ours[place][suit], position.ours[opposite(place)][suit]];
  const { length } = position.ours[longerIn(position, suit)][suit];
  const masters = ranked(position, suit, 0).length;
  const heldMasters = held.filter((card) => isMaster(position, card)).length;
  const seconds = ranked(position, suit, 1);
  const below = seconds.length > 0 ? 1 : 2;
  const equals = ranked(position, suit, below);
  const facing = equals.filter((card) => held.includes(card));
  const [card] = facing.length > 0 ? facing : equals;
  if (!card) return null;
  const missing = position.theirs[suit].slice(0, below);
  const lowLeads = leads.filter(
    (lead) => !isMaster(position, lead) && !equals.includes(lead),
  ).length;
  const shape = (kind: Shape["kind"], more: number, most: number): Shape | null => {
    const tricks = Math.min(masters + more, most);
    return tricks > masters ? { kind, missing, card, tricks } : null;
  };

  if (below === 2)
    return heldMasters > 0 && facing.length >= 2 && lowLeads >= 2
      ? shape("double", 1, length - 1)
      : null;
  const ledUpTo = Math.min(facing.length, lowLeads);
  // With nothing to beat it, their card takes a round, under which this hand must play low.
  if (heldMasters === 0) return shape("towards", Math.min(ledUpTo, held.length - 1), length - 1);
  // An honour that is led may be covered, which costs one of the equals.
  const run = Math.min(
    equals.length - 1,
    leads.length - (masters - heldMasters),
    held.length - heldMasters,
  );
  return shape("single", Math.max(ledUpTo, run), length);
}

/** There are two where it can be taken against either defender. */
export const finessesIn = (position: Position, suit: Suit): Finesse[] =>
  PLACES.flatMap((place) => {
    const shape = mostHeld(position, place, suit) > 0 && shapeOf(position, suit, place);
    const isMarked = mostHeld(position, opposite(place), suit) === 0;
    return shape ? { ...shape, place, against: position.before[place].seat, isMarked } : [];
  });
