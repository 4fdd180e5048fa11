import { type Dice, pick } from "@parlor/core";
import { cardsIn, type Deal, partnerOf, SUITS, type Suit, suitOf } from "@parlor/core/bridge";
import { callersIn } from "../bidding/auction/facts.ts";
import { countAbove, wholeSuit } from "../carding/cards.ts";
import { partnersSignals, partnersWish } from "../carding/partners-signals.ts";
import { presentTurn } from "../carding/turn.ts";
import type { Sources } from "../inference/hand-evidence.ts";
import { isDefending, type PlayerKnowledge } from "../knowledge.ts";
import type { CardPreference } from "../preferences/preference.ts";
import { isOpeningLead, preferencesOf } from "../preferences/preferences.ts";
import type { PlaySettings } from "./settings.ts";

/** Partner may know more than the signal itself can say. */
const ODDNESS_OF_DISOBEYING = 5;
/** A lead counts as giving a ruff if partner can ruff it in at least so many of the first deals. */
const RUFF = { deals: 16, least: 5 } as const;

/** The side suits that partner, in a good share of the likely deals, can ruff. */
function likelyRuffs(knowledge: PlayerKnowledge, dealAt: (deal: number) => Deal): Suit[] {
  const { contract, seat, trick, tricks } = knowledge;
  const { strain } = contract;
  if (strain === "NT" || !isDefending(knowledge) || trick.cards.length > 0 || !tricks[0]) return [];
  const hands = Array.from({ length: RUFF.deals }, (_, deal) => dealAt(deal)[partnerOf(seat)]);
  const withTrumps = hands.filter((hand) => cardsIn(hand, strain).length > 0);
  return SUITS.filter(
    (suit) => withTrumps.filter((hand) => cardsIn(hand, suit).length === 0).length >= RUFF.least,
  );
}

/** Every legal card, the most natural first. */
export function naturalCards(
  sources: Sources,
  settings: PlaySettings,
  dealAt: (deal: number) => Deal,
): CardPreference[] {
  const { knowledge, auction, turns, readsSignals } = sources;
  const { contract, hands, seat, trick } = knowledge;
  const turn = presentTurn(knowledge, settings.cardings, likelyRuffs(knowledge, dealAt));
  const scene = { contract, callers: callersIn(auction.facts) };
  const preferences = preferencesOf(turn, hands[seat] ?? [], scene);
  // Partner relies on the first card above all, so only its suit is open to choice.
  if (isOpeningLead(turn)) return preferences.filter(({ reason }) => reason !== "");
  if (trick.cards.length > 0 || !readsSignals) return preferences;
  const signals = partnersSignals(knowledge, turns);
  return preferences
    .map((one) => ({
      ...one,
      oddness:
        one.oddness - ODDNESS_OF_DISOBEYING * partnersWish(knowledge, signals, suitOf(one.card)),
    }))
    .sort((a, b) => a.oddness - b.oddness);
}

/** Of cards that touch, only the most natural. A defender picks at random where nothing is agreed. */
export function distinct(
  knowledge: PlayerKnowledge,
  preferences: readonly CardPreference[],
  dice: Dice,
): CardPreference[] {
  const { hands, seat, tricks } = knowledge;
  const out = new Set([...(hands[seat] ?? []), ...tricks.flatMap(({ cards }) => cards)]);
  const others = SUITS.flatMap(wholeSuit).filter((card) => !out.has(card));
  const runs = new Map<string, CardPreference[]>();
  for (const one of preferences) {
    const run = suitOf(one.card) + countAbove(one.card, others);
    runs.set(run, [...(runs.get(run) ?? []), one]);
  }
  return [...runs.values()].map((run) => {
    const equals = run.filter(({ oddness }) => oddness === run[0]?.oddness);
    return pick(dice, isDefending(knowledge) ? equals : equals.slice(0, 1));
  });
}
