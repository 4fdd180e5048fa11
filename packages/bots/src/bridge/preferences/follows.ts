import { type Card, cardsIn, dummyOf, leftOf, type Suit, suitOf } from "@parlor/core/bridge";
import { heightOf } from "@parlor/core/bridge/internal";
import { countAbove, HEIGHT, isAbove, isHonour } from "../carding/cards.ts";
import { agreedLead } from "../carding/leads.ts";
import { type CardTurn, contestIn, firstLeaderOf, missingIn, playedIn } from "../carding/turn.ts";
import { type CardPreference, odderBy, type SuitHeld, waste, withOthers } from "./preference.ts";
import { spotCards } from "./spot-cards.ts";

const COVER = "It covers an honour with an honour.";

const prefer = (card: Card, oddness: number, reason = ""): CardPreference => ({
  card,
  oddness,
  reason,
});

/** The lowest of the cards that do as well as the top one against the `threats`. */
const lowestOfEquals = (top: Card, cards: readonly Card[], threats: readonly Card[]): Card =>
  cards.findLast((card) => countAbove(card, threats) === countAbove(top, threats)) ?? top;

function secondHand(turn: CardTurn, held: SuitHeld, lead: Card): CardPreference[] {
  const mustCover = isHonour(lead) && held.cards.every((card) => isAbove(card, lead));
  const reason = mustCover ? COVER : "Second hand plays low, since its partner plays last.";
  const low = spotCards(turn, held, reason);
  const missing = missingIn(turn, suitOf(lead), held.cards);
  const winners = held.cards.filter((card) => isAbove(card, lead));
  const rises = winners.filter(isHonour).map((card) => {
    if (isHonour(lead) && card === winners.at(-1)) return prefer(card, 0.4, COVER);
    const isSplit = winners.some(
      (other) => other !== card && countAbove(other, missing) === countAbove(card, missing),
    );
    const isUsual = !turn.carding || isSplit || countAbove(card, missing) === 0;
    return prefer(card, (isUsual ? 1.3 : 3) + waste(card));
  });
  return withOthers(low, rises);
}

/** What the last player may hold over the third. */
function threatsIn(turn: CardTurn, suit: Suit, cards: readonly Card[]): Card[] {
  const isDummyLast = leftOf(turn.seat) === dummyOf(turn.contract);
  return isDummyLast ? cardsIn(turn.otherHand, suit) : missingIn(turn, suit, cards);
}

function thirdHand(turn: CardTurn, held: SuitHeld, top: Card): CardPreference[] {
  const { best, canBeat, isPartners } = contestIn(turn);
  const threats = threatsIn(turn, suitOf(top), held.cards);
  if (!canBeat(top) || (isPartners && countAbove(top, threats) === countAbove(best, threats)))
    return withOthers(givingUp(turn, held), overtakes(turn, held));

  const winners = held.cards.filter(canBeat);
  const high = lowestOfEquals(top, winners, threats);
  const ofEquals = high === top ? "" : ", but no higher than it needs";
  const isOverDummy = (card: Card): boolean =>
    turn.otherHand.some((other) => isAbove(other, card) && isAbove(top, other));
  const others = winners.map((card) => {
    if (!turn.carding) return prefer(card, 0.6 + waste(card));
    return prefer(card, isOverDummy(card) && heightOf(card) >= HEIGHT.ten - 1 ? 0.9 : 2.8);
  });
  // Partner's honour, or declarer's own, is often left to run.
  const isRun = isPartners && isHonour(best);
  return withOthers(odderBy(isRun ? 0.5 : turn.carding ? 2 : 1.5, spotCards(turn, held, "")), [
    prefer(high, 0, `Third hand plays high${ofEquals}.`),
    ...others,
  ]);
}

function fourthHand(turn: CardTurn, held: SuitHeld): CardPreference[] {
  const { canBeat, isPartners } = contestIn(turn);
  const winners = held.cards.filter(canBeat);
  const cheapest = winners.at(-1);
  if (isPartners || !cheapest) return withOthers(givingUp(turn, held), overtakes(turn, held));
  const isHoldUp = turn.contract.strain === "NT" && heightOf(cheapest) >= HEIGHT.king;
  const missing = missingIn(turn, suitOf(cheapest), held.cards);
  const dearer = winners.map((card) => {
    const isEqual = countAbove(card, missing) === countAbove(cheapest, missing);
    return prefer(card, (isEqual ? 1.5 : 3.5) + waste(card));
  });
  return withOthers(odderBy(isHoldUp ? 1 : 2, spotCards(turn, held, "")), [
    prefer(cheapest, 0, "The last to play wins the trick as cheaply as possible."),
    ...dearer,
  ]);
}

function givingUp(turn: CardTurn, held: SuitHeld): CardPreference[] {
  const standing = contestIn(turn).isPartners
    ? "This side is winning the trick"
    : "No card here can win the trick";
  return spotCards(turn, held, `${standing}, so the lowest will do.`);
}

/** To unblock a doubleton, or for declarer to change hands. */
function overtakes(turn: CardTurn, { cards }: SuitHeld): CardPreference[] {
  const { canBeat } = contestIn(turn);
  if (turn.carding && cards.length > 2) return [];
  return cards.filter(canBeat).map((card) => prefer(card, 2.6 + waste(card)));
}

/** A lead from the middle of three is followed by the top card, so as not to look like a doubleton. */
function afterMiddleLead(turn: CardTurn, [top, low, more]: readonly Card[]): CardPreference[] {
  if (!turn.carding || !top || !low || more) return [];
  const [led, again] = playedIn(turn, turn.seat, suitOf(top));
  if (!led || again || firstLeaderOf(turn, suitOf(top)) !== turn.seat) return [];
  if (agreedLead([top, led, low], turn.contract.strain, turn.carding)?.kind !== "second") return [];
  if (!isAbove(top, led) || !isAbove(led, low)) return [];
  return [prefer(top, -2, "After leading the middle of three small cards, play the higher.")];
}

/** For a player who can follow suit. */
export function followsIn(turn: CardTurn, held: SuitHeld): CardPreference[] {
  const [top] = held.cards;
  const [lead, second, third] = turn.trick.cards;
  if (!top || !lead) return [];
  const usual = third
    ? fourthHand(turn, held)
    : second
      ? thirdHand(turn, held, top)
      : secondHand(turn, held, lead);
  return withOthers(usual, afterMiddleLead(turn, held.cards));
}
