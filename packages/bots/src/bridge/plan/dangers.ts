import { type BySuit, type Card, type Seat, SUITS, type Suit, suitOf } from "@parlor/core/bridge";
import { isAbove } from "../carding/cards.ts";
import { stoppersAt, stoppersIn } from "./count/stoppers.ts";
import {
  bestOf,
  type Outcome,
  ownerOfTrick,
  positionFor,
  suitsAttacked,
  suitWeLead,
  type Turn,
} from "./outcomes.ts";
import {
  isMaster,
  leastHeld,
  longerIn,
  longestHeld,
  mostHeld,
  opposite,
  PLACES,
  type Place,
  type Position,
} from "./position.ts";
import { usualLength } from "./rounds.ts";
import { entriesNeeded, type Source } from "./sources/source.ts";

/** What can go wrong. */
export type Danger = { readonly suit: Suit } & (
  | {
      readonly kind: "theirSuit";
      /** The cards of it that they hold now. */
      readonly held: number;
      /** The defender who is known to have them all. */
      readonly holder: Seat | null;
      /** Sure ones, beyond any card that is sure to win this trick. */
      readonly stoppers: number;
      readonly isAfterThisTrick: boolean;
      /** The recommended card lets them win a trick that it could have taken. */
      readonly isHoldingUp: boolean;
    }
  /** A card that stops the suit, unless this defender leads through it. */
  | {
      readonly kind: "leadThrough";
      readonly seat: Seat;
      readonly card: Card;
      readonly place: Place;
    }
  /** A defender who has none of a suit, and may have a trump. */
  | { readonly kind: "ruff"; readonly seat: Seat }
  /** So few are out, of a suit that they led, that one of them will soon be void. */
  | { readonly kind: "shortSuit"; readonly held: number }
  /** The only sure entry, if there is one, to a suit that must first be set up. */
  | { readonly kind: "entry"; readonly place: Place; readonly card: Card | null }
);

/** The second-best card, with a guard, is safe from the defender who plays after it. */
function leadThrough(position: Position, suit: Suit): Danger[] {
  return PLACES.flatMap((place) => {
    const [card, guard] = position.ours[place][suit];
    if (!card || !guard || mostHeld(position, place, suit) === 0) return [];
    const higher = position.theirs[suit].filter((other) => isAbove(other, card));
    const mayLose = higher.length === 1 && mostHeld(position, opposite(place), suit) > 0;
    return mayLose
      ? { kind: "leadThrough", suit, seat: position.before[place].seat, card, place }
      : [];
  });
}

function theirSuit(turn: Turn, suit: Suit): Danger[] {
  const { position, led, card, place, knowledge } = turn;
  const { stoppers, isAfterThisTrick } = stoppersAt(turn, suit);
  const isOpen = suit === led && knowledge.trick.cards.length < 3;
  const through = stoppers === 0 && !isOpen ? leadThrough(position, suit) : [];
  if (through.length === 1) return through;
  const holder = PLACES.find((one) => mostHeld(position, opposite(one), suit) === 0);
  const isLost = ownerOfTrick(turn) === "theirs";
  const couldWin = position.ours[place][suit].some(
    (held) =>
      isMaster(position, held) &&
      knowledge.trick.cards.every((one) => suitOf(one) !== suit || isAbove(held, one)),
  );
  const isHoldingUp = suit === led && suitOf(card) === suit && isLost && couldWin && !holder;
  const held = position.theirs[suit].length;
  const seat = holder ? position.before[holder].seat : null;
  return [{ kind: "theirSuit", suit, held, holder: seat, stoppers, isAfterThisTrick, isHoldingUp }];
}

/** The suit that they are likeliest to take tricks in, other than those that we mean to play. */
function suitToFear(turn: Turn, sources: readonly Source[]): Danger[] {
  const { position, led, card } = turn;
  const attacked = suitsAttacked(turn);
  const threat = (suit: Suit): number => {
    if (suit === position.trumps) return 0;
    const isOurs = sources.some((source) => source.suit === suit) || suit === (led ?? suitOf(card));
    const { length } = position.ours[longerIn(position, suit)][suit];
    if (position.theirs[suit].length < 2 || length > longestHeld(position, suit)) return 0;
    const { stoppers } = stoppersAt(turn, suit);
    const tricks = usualLength(position, suit) - stoppers;
    if (!attacked.includes(suit)) return stoppers === 0 && !isOurs && tricks > length ? tricks : 0;
    const isAttacked =
      (suit !== suitWeLead(turn) && suit !== sources[0]?.suit) ||
      (suit === led && !suitWeLead(turn));
    const isWorthSaying =
      stoppers <= 2 &&
      tricks > 0 &&
      (stoppers === 0 || longestHeld(position, suit) > stoppers + 1) &&
      (stoppers < 2 || tricks > 1);
    return isAttacked && isWorthSaying ? tricks + 2 - stoppers : 0;
  };
  const suit = bestOf(SUITS, threat);
  return threat(suit) > 0 ? theirSuit(turn, suit) : [];
}

const EARLY_TRICKS = 3;

function ruffsToFear(turn: Turn, trumps: Suit): Danger[] {
  const { position, led } = turn;
  const hasWinner = (suit: Suit): boolean =>
    suit !== trumps &&
    position.theirs[suit].length > 0 &&
    PLACES.some((place) => position.ours[place][suit].some((card) => isMaster(position, card)));
  const ruffers = PLACES.filter((place) => mostHeld(position, place, trumps) > 0);
  const known = SUITS.filter(hasWinner).flatMap((suit) =>
    ruffers.flatMap((place): Danger[] =>
      mostHeld(position, place, suit) === 0
        ? [{ kind: "ruff", suit, seat: position.before[place].seat }]
        : [],
    ),
  );
  // Later on, or while trumps are being drawn, it goes without saying.
  const isNews = suitWeLead(turn) !== trumps && turn.knowledge.tricks.length < EARLY_TRICKS;
  const likely = (isNews ? suitsAttacked(turn) : []).flatMap((suit): Danger[] => {
    const held = position.theirs[suit].length;
    const mayBeShort = ruffers.some((place) => leastHeld(position, place, suit) === 0);
    return hasWinner(suit) && mayBeShort && held <= (suit === led ? 3 : 2)
      ? [{ kind: "shortSuit", suit, held }]
      : [];
  });
  return [...known, ...likely].slice(0, 1);
}

function entryToFear(turn: Turn, outcome: Outcome, source: Source | undefined): Danger[] {
  if (source?.kind !== "length" || source.losses === 0) return [];
  const { suit, losses } = source;
  const position = positionFor(turn, outcome, suit);
  const entries = entriesNeeded(position, suit, losses);
  if (!entries || entries.length > 1) return [];
  return [{ kind: "entry", suit, place: longerIn(position, suit), card: entries[0] ?? null }];
}

/** The greatest first. */
export function findDangers(
  turn: Turn,
  outcome: Outcome,
  sources: readonly Source[],
  losers: BySuit<number> | null,
): Danger[] {
  const { position, led } = turn;
  const { trumps } = position;
  const ruffs = trumps ? ruffsToFear(turn, trumps) : [];
  if (!losers)
    return [...ruffs, ...suitToFear(turn, sources), ...entryToFear(turn, outcome, sources[0])];
  const exposed = SUITS.filter(
    (suit) =>
      suit !== trumps &&
      suit !== led &&
      losers[suit] > 1 &&
      stoppersIn(position, suit) === 0 &&
      !sources.some((source) => source.suit === suit),
  );
  return [...ruffs, ...exposed.flatMap((suit) => leadThrough(position, suit))];
}
