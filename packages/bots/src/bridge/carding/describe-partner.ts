import {
  type Card,
  type Carding,
  cardsIn,
  dummyOf,
  partnerOf,
  rankOf,
  type Seat,
  type Suit,
  suitOf,
} from "@parlor/core/bridge";
import { HAND_SIZE, heightOf, showCard } from "@parlor/core/bridge/internal";
import { listed } from "@parlor/core/internal";
import { countOf, holdingOf } from "../bidding/hand/holding.ts";
import type { PlayerKnowledge } from "../knowledge.ts";
import { counted, suitNoun, theCards } from "../plan/words/phrases.ts";
import { cardsFrom, isAbove, isHonour, subsetsOf, wholeSuit } from "./cards.ts";
import { agreedLead, LEADS, type LeadKind } from "./leads.ts";
import { partnersSignals, type SignalSeen } from "./partners-signals.ts";
import { describeAnswer } from "./signal-words.ts";
import { ENDING, honoursWanted, isRuffInSight } from "./signals.ts";
import { firstLeaderOf, playedIn, type TakenTurn } from "./turn.ts";

// These say what a card means by agreement. They leave out any meaning that the cards in sight rule out.

const RULE_OF_ELEVEN = 11;
const MOST_SENTENCES = 2;

/** The most unseen cards of a suit that a hand has room for, beside those that the `other` cannot hold. */
function roomFor(
  { hands, played, unseen, voids }: PlayerKnowledge,
  [seat, other]: readonly [Seat, Seat],
  suit: Suit,
): number {
  if (hands[seat] || voids[seat].has(suit)) return 0;
  const marked = unseen.filter((card) => suitOf(card) !== suit && voids[other].has(suitOf(card)));
  return HAND_SIZE - played[seat].length - marked.length;
}

/** The cards of a suit that partner may have held at a turn: those played since, and some of the unseen. */
function holdingsAt(knowledge: PlayerKnowledge, { seat, card }: TakenTurn, suit: Suit): Card[][] {
  const { played, unseen, contract } = knowledge;
  const since = holdingOf(played[seat].slice(played[seat].indexOf(card))).cards[suit];
  const open = holdingOf(unseen).cards[suit];
  const most = roomFor(knowledge, [seat, contract.declarer], suit);
  const least = countOf(open) - roomFor(knowledge, [contract.declarer, seat], suit);
  return subsetsOf(open)
    .filter((bits) => countOf(bits) >= least && countOf(bits) <= most)
    .map((bits) => cardsFrom(suit, bits | since));
}

function ruleOfEleven(
  { hands, played, seat, contract, tricks }: PlayerKnowledge,
  lead: Card,
): string {
  if (tricks.length > 0) return "";
  const seen = [seat, dummyOf(contract)].flatMap((one) => [...(hands[one] ?? []), ...played[one]]);
  const left = RULE_OF_ELEVEN - heightOf(lead) - seen.filter((card) => isAbove(card, lead)).length;
  const cards =
    left === 0 ? "no higher card" : left === 1 ? "1 higher card" : `${left} higher cards`;
  return ` If it is fourth highest, the rule of eleven leaves declarer ${cards}.`;
}

function describeLead(knowledge: PlayerKnowledge, turn: TakenTurn, carding: Carding): string {
  const { card, contract } = turn;
  const kinds = new Set<LeadKind>(
    holdingsAt(knowledge, turn, suitOf(card)).flatMap((cards) => {
      const agreed = agreedLead(cards, contract.strain, carding);
      return agreed?.card === card ? agreed.kind : [];
    }),
  );
  const lead = `Partner's lead of the ${showCard(card)}`;
  if (kinds.size === 0) return `${lead} is not the agreed card from any holding that is possible.`;
  const meanings = listed(
    [...kinds].map((kind) => LEADS[kind].is),
    "or",
  );
  return `${lead} should be ${meanings}.${kinds.has("fourth") ? ruleOfEleven(knowledge, card) : ""}`;
}

/** What an encouraging card may be from. */
function groundsFor(knowledge: PlayerKnowledge, { turn, signal }: SignalSeen): string {
  if (signal.kind !== "attitude" || !turn.carding) return "";
  const wanted = honoursWanted(signal.lead, turn.carding);
  const holdings = holdingsAt(knowledge, turn, signal.suit);
  const honours = wholeSuit(signal.suit).filter(
    (card) =>
      card !== turn.card &&
      wanted.includes(rankOf(card)) &&
      holdings.some((cards) => cards.includes(card)),
  );
  // Once the honour has been played there is nothing left to suggest.
  if (honours.some((card) => !knowledge.unseen.includes(card))) return "";
  const lengths = holdings.map(({ length }) => length);
  const grounds = [
    ...honours.map((card) => theCards([card])),
    ...(isRuffInSight(turn, signal.lead) && lengths.includes(2) ? ["a doubleton"] : []),
    ...(turn.contract.strain === "NT" && Math.max(...lengths) >= 5 ? ["length"] : []),
  ];
  return grounds.length > 0 ? `, and suggests ${listed(grounds, "or")}` : "";
}

function describeSignal(knowledge: PlayerKnowledge, seen: SignalSeen): string {
  const { turn, signal, thenLower, lowerUnseen, isHigh, wasOnlyCard } = seen;
  const card = `Partner's ${showCard(turn.card)}`;
  const says = (high: boolean): string => describeAnswer(signal, high !== signal.isUpsideDown);
  if (wasOnlyCard) return `${card} was the only one left in that hand, so it was no signal.`;
  const [length, another] = new Set(
    holdingsAt(knowledge, turn, signal.suit).map((cards) => cards.length),
  );
  if (signal.kind === "count" && length && !another)
    return `${card} needs no reading: the cards in sight show that it was from ${counted(length, suitNoun(signal.suit, null))}.`;
  if (isHigh === null) {
    return `${card} is hard to read with ${theCards(lowerUnseen)} unseen: if it is high, it ${says(true)}.`;
  }
  const grounds = isHigh === signal.isUpsideDown ? "" : groundsFor(knowledge, seen);
  if (thenLower)
    return `${card} and then ${showCard(thenLower)} is high-low, which ${says(true)}${grounds}.`;
  const height = isHigh ? "looks high" : lowerUnseen.length === 0 ? "is low" : "looks low";
  return `${card} ${height}, which ${says(isHigh)}${grounds}.`;
}

/** What partner's card meant, if it was a signal or an early lead of a new suit. */
function describeTurn(knowledge: PlayerKnowledge, turn: TakenTurn): string | null {
  const { card, carding, trick, tricks } = turn;
  const [seen] = partnersSignals(knowledge, [turn]);
  if (seen) return describeSignal(knowledge, seen);
  const isFresh = trick.cards.length === 0 && !firstLeaderOf(turn, suitOf(card));
  const [, ...later] = playedIn(knowledge, turn.seat, suitOf(card));
  const isExplained = later.some(isHonour);
  return carding && isFresh && !isExplained && tricks.length < ENDING
    ? describeLead(knowledge, turn, carding)
    : null;
}

/**
 * What partner's cards meant, for a defender about to play in a `suit`: in the suit that partner has
 * just played, in this one, and on lead, in any that partner has asked for or warned against.
 */
export function describePartnersCards(
  knowledge: PlayerKnowledge,
  turns: readonly TakenTurn[],
  suit: Suit,
): string[] {
  const { seat, trick, unseen } = knowledge;
  const partners = turns.filter((turn) => turn.carding && turn.seat === partnerOf(seat));
  const latest = partners.at(-1);
  const inSuit = (one: Suit): TakenTurn[] => partners.filter(({ card }) => suitOf(card) === one);
  const wishes = partnersSignals(knowledge, partners).filter(
    ({ signal }) => signal.kind !== "count",
  );
  const groups = [
    latest ? inSuit(suitOf(latest.card)).filter((_, at, all) => at >= all.length - 2) : [],
    cardsIn(unseen, suit).length > 0 ? inSuit(suit) : [],
    trick.cards.length === 0 ? wishes.map(({ turn }) => turn) : [],
  ];
  const sentences = groups.flatMap(
    (group) => group.flatMap((turn) => describeTurn(knowledge, turn) ?? []).at(-1) ?? [],
  );
  return [...new Set(sentences)].slice(0, MOST_SENTENCES);
}
