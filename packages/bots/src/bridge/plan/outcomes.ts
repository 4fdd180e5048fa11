import {
  type Card,
  type Hand,
  partnerOf,
  type Seat,
  SUITS,
  type Suit,
  sideOf,
  suitOf,
  type Trick,
  winnerOf,
} from "@parlor/core/bridge";
import { heightOf, seatsFrom, suitLed } from "@parlor/core/bridge/internal";
import type { PlayerKnowledge } from "../knowledge.ts";
import {
  afterOurCard,
  afterTheirCard,
  leastHeld,
  mostHeld,
  opposite,
  type Place,
  type Position,
  positionOf,
} from "./position.ts";

/** One way for the trick in progress to end. With none in progress, it is simply the position. */
export interface Outcome {
  readonly position: Position;
  /** Our hand that is on lead, or `null` if the trick is lost. */
  readonly leader: Place | null;
  /** The card with which we have won the trick. */
  readonly wonWith: Card | null;
  /** It supposes that the defender who is yet to play does not follow with the lowest card missing. */
  readonly isSupposed: boolean;
  /** That defender might have followed suit, but does not. */
  readonly isUnlucky: boolean;
}

/** The moment that a plan is for. */
export interface Turn {
  readonly knowledge: PlayerKnowledge;
  /** The card that the hint recommends, and its hand. */
  readonly card: Card;
  readonly place: Place;
  /** The suit of the trick in progress, or `null` on lead. */
  readonly led: Suit | null;
  /** In the middle of a trick, the recommended card has left it. */
  readonly position: Position;
  /** For each card that a defender may yet play to this trick, what each of our answers comes to. */
  readonly outcomes: readonly (readonly Outcome[])[];
}

function placeOf({ contract: { declarer } }: PlayerKnowledge, seat: Seat): Place | null {
  if (seat === declarer) return "hand";
  return seat === partnerOf(declarer) ? "dummy" : null;
}

/** One of each run of touching cards, from the bottom. */
const distinct = (cards: Hand): Card[] =>
  cards
    .filter((card, at) => {
      const next = cards[at + 1];
      return !next || heightOf(next) < heightOf(card) - 1;
    })
    .toReversed();

/** What is worth trying from a hand that cannot follow: the lowest of a side suit, or any ruff. */
const showOuts = ({ trumps }: Position, cardsOf: (suit: Suit) => Hand): Card[] => [
  ...SUITS.flatMap((suit) => (suit === trumps ? [] : cardsOf(suit).slice(-1))),
  ...(trumps ? distinct(cardsOf(trumps)) : []),
];

function theirChoices(position: Position, place: Place, led: Suit): Card[] {
  const mayHold = (suit: Suit): Hand =>
    mostHeld(position, place, suit) > 0 ? position.theirs[suit] : [];
  const others = showOuts(position, (suit) => (suit === led ? [] : mayHold(suit)));
  return [...distinct(mayHold(led)), ...(leastHeld(position, place, led) === 0 ? others : [])];
}

function outcomesOf(
  knowledge: PlayerKnowledge,
  position: Position,
  trick: Trick,
  other: Place,
  led: Suit,
): Outcome[][] {
  const settle = (
    after: Position,
    more: Hand,
    isSupposed: boolean,
    isUnlucky: boolean,
  ): Outcome => {
    const cards = [...trick.cards, ...more];
    const winner = winnerOf({ ...trick, cards }, knowledge.contract.strain);
    const leader = placeOf(knowledge, winner);
    const winning = cards[seatsFrom(trick.leader).indexOf(winner)] ?? null;
    return { position: after, leader, wonWith: leader && winning, isSupposed, isUnlucky };
  };
  if (trick.cards.length === 4) return [[settle(position, [], false, false)]];

  const mayFollow = mostHeld(position, other, led) > 0;
  return theirChoices(position, other, led).map((theirs, at) => {
    const after = afterTheirCard(position, other, theirs, led);
    const [isSupposed, isUnlucky] = [mayFollow && at > 0, mayFollow && suitOf(theirs) !== led];
    if (trick.cards.length === 3) return [settle(after, [theirs], isSupposed, isUnlucky)];
    const held = position.ours[other];
    const answers =
      held[led].length > 0 ? distinct(held[led]) : showOuts(position, (suit) => held[suit]);
    return answers.map((ours) =>
      settle(afterOurCard(after, other, ours), [theirs, ours], isSupposed, isUnlucky),
    );
  });
}

export function turnOf(knowledge: PlayerKnowledge, card: Card): Turn {
  const place = placeOf(knowledge, knowledge.seat) ?? "hand";
  const led = suitLed(knowledge.trick);
  const now = positionOf(knowledge);
  if (!led) {
    const only = {
      position: now,
      leader: place,
      wonWith: null,
      isSupposed: false,
      isUnlucky: false,
    };
    return { knowledge, card, place, led, position: now, outcomes: [[only]] };
  }
  const position = afterOurCard(now, place, card);
  const trick = { ...knowledge.trick, cards: [...knowledge.trick.cards, card] };
  return {
    knowledge,
    card,
    place,
    led,
    position,
    outcomes: outcomesOf(knowledge, position, trick, opposite(place), led),
  };
}

/** The first of those that score most. */
export function bestOf<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  const scores = items.map(score);
  const best = items[scores.indexOf(Math.max(...scores))];
  if (best === undefined) throw new Error("There is nothing to choose among");
  return best;
}

/** An outcome, and the tricks that it is worth to us. */
export interface Valued {
  readonly outcome: Outcome;
  readonly tricks: number;
}

/** Our best answer to each card of theirs. Where it makes no difference, we win the trick. */
export const bestAnswers = <Value extends Valued>(
  outcomes: Turn["outcomes"],
  value: (outcome: Outcome) => Value,
): Value[] =>
  outcomes.map((answers) =>
    bestOf(answers.map(value), ({ outcome, tricks }) => tricks + (outcome.leader ? 0.5 : 0)),
  );

export const worstOf = <Value extends Valued>(values: readonly Value[]): Value =>
  bestOf(values, ({ tricks }) => -tricks);

/** The outcomes that a player reckons with: a defender who may be able to follow suit does. */
export const likelyOutcomes = ({ outcomes }: Turn): Turn["outcomes"] =>
  outcomes.filter(([answer]) => !answer?.isUnlucky);

/** Whose the trick in progress is, however the rest of it goes, or `null` if it could be either's. */
export function ownerOfTrick({ led, outcomes }: Turn): "ours" | "theirs" | null {
  if (!led) return null;
  const all = outcomes.flat();
  if (all.every(({ leader }) => leader)) return "ours";
  return all.some(({ leader }) => leader) ? null : "theirs";
}

/** The suit that we have led to this trick, or that the recommended card leads. */
export const suitWeLead = ({ knowledge, led, card }: Turn): Suit | null =>
  knowledge.trick.cards.length % 2 === 0 ? (led ?? suitOf(card)) : null;

/** The suits that the defenders have led, from the first. */
export function suitsAttacked({ knowledge: { tricks, trick, contract } }: Turn): Suit[] {
  const theirs = [...tricks, trick].filter(
    ({ leader }) => sideOf(leader) !== sideOf(contract.declarer),
  );
  return [...new Set(theirs.flatMap((one) => suitLed(one) ?? []))];
}

/** The suit of this trick is taken as the trick leaves it, and the others as they are. */
export const positionFor = (turn: Turn, outcome: Outcome, suit: Suit): Position =>
  suit === turn.led ? outcome.position : turn.position;
