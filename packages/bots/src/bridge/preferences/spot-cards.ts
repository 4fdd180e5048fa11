import { type Card, suitOf } from "@parlor/core/bridge";
import { heightOf } from "@parlor/core/bridge/internal";
import { countAbove, HEIGHT, isHonour } from "../carding/cards.ts";
import { describeAnswer } from "../carding/signal-words.ts";
import { answerTo, mostToSignal, type Signal, signalAt } from "../carding/signals.ts";
import { type CardTurn, contestIn, rivalsIn } from "../carding/turn.ts";
import { type CardPreference, type SuitHeld, waste } from "./preference.ts";

// People forget to signal, and falsecard, so no card is so odd that it rules a hand out.

const MISSED_SIGNAL = 2.5;
const LESS_CLEAR_SIGNAL = 1.7;
/** A higher card than is needed. Declarer has no partner to mislead, so does it more often. */
const NEEDLESS = {
  defender: { spot: 3.4, honour: 4.4 },
  declarer: { spot: 1.8, honour: 3.2 },
  careless: { spot: 0, honour: 3.2 },
} as const;

const NO_PREFERENCE = "The hand has no preference between the other two suits.";

function lowestFirst(turn: CardTurn, cards: readonly Card[], reason: string): CardPreference[] {
  const lowest = cards.at(-1);
  if (!lowest) return [];
  const rivals = rivalsIn(turn, suitOf(lowest), cards);
  const player = turn.style === "any" ? "careless" : turn.carding ? "defender" : "declarer";
  const { spot, honour } = NEEDLESS[player];
  return cards.map((card) => {
    if (card === lowest) return { card, oddness: 0, reason };
    if (!isHonour(card)) return { card, oddness: spot + waste(card), reason: "" };
    // From equal honours either may fall, which is what makes the odds of restricted choice.
    const isEqual = isHonour(lowest) && countAbove(card, rivals) === countAbove(lowest, rivals);
    return { card, oddness: isEqual ? 0 : honour + waste(card), reason: "" };
  });
}

/** From the top. Only a doubleton can spare an honour, and a nine behind honours is not spent on count. */
function spareCards(signal: Signal, turn: CardTurn, cards: readonly Card[]): Card[] {
  const keepsNine = signal.kind === "count" && cards.some(isHonour);
  const most = cards.length === 2 ? mostToSignal(signal) : HEIGHT.ten - (keepsNine ? 2 : 1);
  const contest = turn.trick.cards.length >= 2 ? contestIn(turn) : null;
  return cards.filter((card) => heightOf(card) <= most && !contest?.canBeat(card));
}

/** The cards of a suit for a player who is not trying to win the trick: a signal, or the lowest. */
export function spotCards(turn: CardTurn, held: SuitHeld, reason: string): CardPreference[] {
  const { cards } = held;
  const lowest = cards.at(-1);
  const plain = lowestFirst(turn, cards, reason);
  const signal = lowest && signalAt(turn, suitOf(lowest));
  if (!signal) return plain;

  const spare = spareCards(signal, turn, cards);
  const answer = answerTo(signal, turn, cards, held);
  if (answer === null) {
    const middle = spare.length > 2 ? spare[1] : lowest;
    return plain.map((one) => {
      if (one.card === middle) return { ...one, oddness: 0, reason: NO_PREFERENCE };
      return spare.includes(one.card) ? { ...one, oddness: 1, reason: "" } : one;
    });
  }
  const isHigh = answer !== signal.isUpsideDown;
  const says = {
    reason: `A ${isHigh ? "high" : "low"} card here ${describeAnswer(signal, answer)}.`,
    isSignal: true,
  };
  if (!isHigh)
    return plain.map((one) => (one.card === lowest && spare[0] ? { ...one, ...says } : one));
  if (spare.length < 2) return plain;
  return plain.map((one) => {
    const place = spare.indexOf(one.card);
    if (place < 0) return one;
    if (one.card === lowest)
      return {
        ...one,
        oddness: MISSED_SIGNAL,
        reason: "A higher card cannot be spared to signal.",
      };
    return { ...one, oddness: place === 0 ? 0 : LESS_CLEAR_SIGNAL + place / 10, ...says };
  });
}
