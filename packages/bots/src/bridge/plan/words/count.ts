import {
  type BySuit,
  type Card,
  declarerTricks,
  SUITS,
  type Suit,
  suitOf,
} from "@parlor/core/bridge";
import { listed } from "@parlor/core/internal";
import type { Losers } from "../count/losers.ts";
import type { Stranded, Winners } from "../count/winners.ts";
import { type Outcome, ownerOfTrick, type Turn } from "../outcomes.ts";
import type { Plan } from "../plan.ts";
import { type Place, sumOf } from "../position.ts";
import { counted, describeSplit, HAND_NAMES, number, OWNERS, some, suitNoun } from "./phrases.ts";

const itemsOf = (counts: BySuit<number>, trumps: Suit | null): string[] =>
  SUITS.filter((suit) => counts[suit] > 0).map((suit) =>
    some(counts[suit], suitNoun(suit, trumps)),
  );

export const FATES: Readonly<Record<NonNullable<Plan["fate"]>, string>> = {
  made: "the contract is made, so play for overtricks",
  madeNow: "this trick makes the contract",
  lost: "the contract is lost, but every trick still counts",
  lostNow: "the contract goes down on this trick, but the rest still count",
};

/** Such as ": a spade and a club", or ", in spades". */
function breakdown(counts: BySuit<number>, trumps: Suit | null): string {
  const [only, second] = SUITS.filter((suit) => counts[suit] > 0);
  return only && !second
    ? `, in ${suitNoun(only, trumps)}s`
    : `: ${listed(itemsOf(counts, trumps))}`;
}

export function describeWinners(plan: Plan, { bySuit }: Winners): string {
  const { turn, needed, missing, isSure } = plan;
  const { knowledge, position } = turn;
  const total = sumOf(bySuit);
  const isWinning = knowledge.tricks.length > 0 && ownerOfTrick(turn) === "ours";
  const winners =
    total === 0 ? "no sure winner" : counted(total, "winner") + breakdown(bySuit, position.trumps);
  const start = isWinning ? "counting this trick, you" : "you";
  if (plan.fate) return `${start} have ${winners}`;
  const tricks = counted(needed, declarerTricks(knowledge) > 0 ? "more trick" : "trick");
  const count = `${start} need ${tricks} and have ${winners}`;
  if (total === 0) return count;
  if (missing > 0) return `${count}, so you are ${number(missing)} short`;
  if (isSure) return `${count}, which is enough`;
  return `${count}, which will do if ${plan.trumps ? "they cannot ruff" : "you get in soon enough"}`;
}

export function describeStranded(
  { suit, place, count, isBlocked }: Stranded,
  trumps: Suit | null,
): string {
  const noun = suitNoun(suit, trumps);
  return isBlocked
    ? `the ${noun}s are blocked: ${counted(count, "more trick")} there would take another entry to ${HAND_NAMES[place]}`
    : `${OWNERS[place]} good ${noun}${count === 1 ? " is" : "s are"} not counted, as you may not get there`;
}

function describeSplits({ splits }: Losers, trumps: Suit | null): string {
  const [first, second] = splits;
  if (!first) return "";
  return second || !first.split.isAsDealt
    ? ", barring bad breaks"
    : `, if ${describeSplit(first.split, suitNoun(first.suit, trumps))}`;
}

/** The card that a hand plays to this trick, in the outcome that was counted. */
function cardFrom(
  { knowledge, card, place, position }: Turn,
  outcome: Outcome,
  hand: Place,
): Card | undefined {
  if (hand === place) return card;
  const kept = Object.values(outcome.position.ours[hand]).flat();
  return (
    knowledge.trick.cards.at(-2) ??
    Object.values(position.ours[hand])
      .flat()
      .find((held) => !kept.includes(held))
  );
}

export function describeLosers(plan: Plan, losers: Losers): string {
  const { turn, needed, tricksLeft } = plan;
  const { led, knowledge } = turn;
  const { trumps } = turn.position;
  const { place, outcome, bySuit } = losers;
  const card = led && cardFrom(turn, outcome, place);
  const played = card && suitOf(card);
  // A trick that this hand follows to and loses is one of its losers in that suit.
  const lostIn = outcome.leader === null && played === led && led;
  const counts = lostIn ? { ...bySuit, [lostIn]: bySuit[lostIn] + 1 } : bySuit;
  const items = [
    ...(outcome.leader === null && !lostIn ? ["this trick"] : []),
    ...itemsOf(counts, trumps),
  ];
  const total = sumOf(bySuit) + Number(outcome.leader === null);

  const when = played && played !== led && played !== trumps ? "after a discard here " : "";
  const where = place === "hand" ? "in hand" : "in dummy, the long trump hand";
  const counting = lostIn && knowledge.tricks.length > 0 ? ", counting this trick" : "";
  const only = items.length === 1 && total > 1 && SUITS.find((suit) => counts[suit] > 0);
  const which = only
    ? `, ${total === 2 ? "both" : "all"} in ${suitNoun(only, trumps)}s`
    : `: ${listed(items)}`;
  const tail = `${where}${counting}${total > 0 ? which : ""}${describeSplits(losers, trumps)}`;
  if (plan.fate)
    return `${when}you have ${counted(total, total > 0 ? "possible loser" : "loser")} ${tail}`;
  const spare = tricksLeft - needed;
  const hasLost = knowledge.tricks.length > declarerTricks(knowledge);
  const allowance = `you can afford ${counted(spare, hasLost ? "more loser" : "loser")}`;
  const has = total === 0 ? "have none" : `may have ${number(total)}`;
  return `${allowance}, ${total > spare ? "but" : "and"} ${when}${has} ${tail}`;
}

export function describeRest({ turn, needed, tricksLeft }: Plan, rest: BySuit<number>): string[] {
  const { trumps } = turn.position;
  const start =
    needed > tricksLeft
      ? "the contract is lost, but you can take the rest"
      : "you can take all the rest";
  const items = SUITS.filter((suit) => rest[suit] > 0).map((suit) =>
    suit === trumps ? some(rest[suit], "trump trick") : some(rest[suit], suitNoun(suit, trumps)),
  );
  const out = trumps ? turn.position.theirs[trumps].length : 0;
  const isStillOut =
    trumps && turn.outcomes.flat().some(({ position }) => position.theirs[trumps].length > 0);
  return [
    `${start}: ${listed(items)}`,
    ...(isStillOut ? [`remember that they still have ${some(out, "trump")}`] : []),
  ];
}
