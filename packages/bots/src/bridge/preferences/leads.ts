import {
  type Card,
  type Carding,
  cardsIn,
  dummyOf,
  partnerOf,
  rightOf,
  type Suit,
  sideOf,
  sortCards,
  suitOf,
  tricksNeeded,
} from "@parlor/core/bridge";
import { declarerTricks, HAND_SIZE, heightOf } from "@parlor/core/bridge/internal";
import { countAbove, HEIGHT, isHonour } from "../carding/cards.ts";
import { agreedLead, LEADS } from "../carding/leads.ts";
import { ENDING, signalAt } from "../carding/signals.ts";
import { type CardTurn, firstLeaderOf, missingIn, playedIn, rivalsIn } from "../carding/turn.ts";
import { type CardPreference, odderBy, type SuitHeld, waste, withOthers } from "./preference.ts";
import { spotCards } from "./spot-cards.ts";

const MASTER = "It is the highest card left in its suit.";

/** A suit as its leader sees it. */
interface SuitToLead {
  readonly suit: Suit;
  readonly cards: readonly Card[];
  readonly top: Card;
  readonly lowest: Card;
  readonly hasMaster: boolean;
  /** Whether its top two cards are equals, and honours. */
  readonly hasSequence: boolean;
}

type Lead = Omit<CardPreference, "oddness">;

function returned(turn: CardTurn, { suit, cards, top, lowest }: SuitToLead): Lead {
  if (cards.length <= 2)
    return { card: top, reason: "Returning partner's suit with two cards left, lead the higher." };
  const fourth = sortCards([...cards, ...playedIn(turn, turn.seat, suit)])[3];
  return {
    card: cards.find((card) => card === fourth) ?? lowest,
    reason: "Returning partner's suit with three cards or more left, lead a low one.",
  };
}

function usualLead(turn: CardTurn, held: SuitToLead, carding: Carding): Lead {
  const { suit, cards, top, lowest } = held;
  const first = firstLeaderOf(turn, suit);
  const agreed = agreedLead(cards, turn.contract.strain, carding);
  const isEarly = turn.tricks.length < ENDING;
  if (agreed && (cards.length === 1 || (!first && isEarly)))
    return { card: agreed.card, reason: LEADS[agreed.kind].rule };
  if (held.hasMaster) return { card: top, reason: MASTER };
  if (held.hasSequence)
    return { card: top, reason: "The top two cards are now equals, so lead the higher." };
  const isReturn = first === partnerOf(turn.seat) && playedIn(turn, turn.seat, suit).length === 1;
  if (isReturn && isEarly) return returned(turn, held);
  return cards.length === 2 && !isHonour(top)
    ? { card: top, reason: "It is the highest card that the hand has left in this suit." }
    : { card: lowest, reason: "It keeps a higher card of this suit for later." };
}

/** What makes a defender keen on a suit, whatever partner has signalled. */
function appealOf(
  turn: CardTurn,
  { suit, cards, top, hasMaster, hasSequence }: SuitToLead,
): number {
  const { contract, otherHand, seat, tricks } = turn;
  const first = firstLeaderOf(turn, suit);
  const dummy = cardsIn(otherHand, suit);
  const isTrumps = suit === contract.strain;
  const isRuffed = dummy.length === 0 && otherHand.some((card) => suitOf(card) === contract.strain);
  const isOneShort = tricks.length - declarerTricks(turn) === HAND_SIZE - tricksNeeded(contract);
  const isUpToWeakness = rightOf(seat) === dummyOf(contract) && !dummy.some(isHonour);
  const reasons: readonly (readonly [boolean, number])[] = [
    [first !== undefined && sideOf(first) === sideOf(seat), contract.strain === "NT" ? 1.2 : 0.5],
    [first !== undefined && sideOf(first) !== sideOf(seat) && !isTrumps, -0.3],
    [hasMaster, 0.5],
    [hasMaster && isOneShort && !isRuffed, 1.5],
    [hasSequence, 0.7],
    [!first && !hasSequence && heightOf(top) >= HEIGHT.jack, -0.6],
    [!first && isUpToWeakness && !isTrumps, 0.4],
    [isRuffed, -0.7],
    [turn.ruffs.includes(suit), 1.5],
    [cards.length === 1 && !first && !isTrumps && contract.strain !== "NT", 0.5],
  ];
  return reasons.reduce((sum, [applies, appeal]) => sum + (applies ? appeal : 0), 0);
}

function defendersLeads(turn: CardTurn, held: SuitToLead, carding: Carding): CardPreference[] {
  const usual = usualLead(turn, held, carding);
  return held.cards.map((card) => {
    if (card === usual.card) return { ...usual, oddness: 0 };
    if (card === held.top && held.hasMaster) return { card, oddness: 1, reason: MASTER };
    const oddness = card === held.top || card === held.lowest ? 2.2 : 3;
    return { card, oddness: oddness + waste(card), reason: "" };
  });
}

/** Declarer has no partner to inform, so no convention explains these. */
function declarersLeads(turn: CardTurn, held: SuitToLead): CardPreference[] {
  const { suit, cards, top, lowest, hasMaster, hasSequence } = held;
  const areAnyOut = missingIn(turn, suit, cards).length > 0;
  const trumps = areAnyOut ? 0.8 : -1;
  const appeal = cards.length / 10 + (suit === turn.contract.strain ? trumps : 0);
  const usual = hasMaster || hasSequence ? top : lowest;
  return cards.map((card) => {
    const oddness = card === top || card === lowest ? 0.9 : 1.8;
    return {
      card,
      oddness: (card === usual ? 0 : oddness + waste(card)) - appeal,
      reason: "",
    };
  });
}

/** For a lead to any trick but the first. */
export function leadsIn(turn: CardTurn, held: SuitHeld): CardPreference[] {
  const { cards } = held;
  const [top, second] = cards;
  const lowest = cards.at(-1);
  if (!top || !lowest) return [];
  const suit = suitOf(top);
  const theirs = rivalsIn(turn, suit, cards);
  const above = countAbove(top, theirs);
  const hasSequence = !!second && isHonour(top) && countAbove(second, theirs) === above;
  const toLead = { suit, cards, top, lowest, hasMaster: above === 0, hasSequence };
  if (!turn.carding) return declarersLeads(turn, toLead);

  const usual = defendersLeads(turn, toLead, turn.carding);
  const isSignal = signalAt(turn, suit) && !isHonour(lowest) && second;
  const leads = isSignal
    ? withOthers(
        spotCards(turn, held, "It may give partner a ruff."),
        odderBy(0.7, usual).filter(({ card }) => isHonour(card)),
      )
    : usual;
  return odderBy(-appealOf(turn, toLead), leads);
}
