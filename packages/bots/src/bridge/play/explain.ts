import { type Card, cardsIn, seatAfter, suitOf, tricksNeeded } from "@parlor/core/bridge";
import { HAND_SIZE, heightOf, suitLed } from "@parlor/core/bridge/internal";
import { countAbove, HEIGHT, isAbove, isHonour } from "../carding/cards.ts";
import { contestIn } from "../carding/turn.ts";
import { isDefending, type PlayerKnowledge } from "../knowledge.ts";
import type { CardCandidate } from "./evaluate.ts";

const STANDINGS = {
  best: "",
  unusual: "That does better here than the usual play.",
  tied: "The other cards tried do just as well.",
  surest: "It keeps a line open that needs less guessing later.",
} as const;

/** How the chosen card compares with the others. */
export type Standing = keyof typeof STANDINGS;

type Explained = Pick<CardCandidate, "card" | "reason" | "totals">;

/** What the card does, how it compares with the others, and how the contract stands after it. */
export function explainCard(
  knowledge: PlayerKnowledge,
  chosen: Explained,
  standing: Standing,
): string {
  const sentences = [
    describeCard(knowledge, chosen),
    STANDINGS[standing],
    describeContract(knowledge, chosen.totals),
  ];
  return sentences.filter((sentence) => sentence !== "").join(" ");
}

function describeCard(knowledge: PlayerKnowledge, { card, reason }: Explained): string {
  const led = suitLed(knowledge.trick);
  if (reason !== "") return reason;
  if (led) return (suitOf(card) === led ? describeFollow : describeShowOut)(knowledge, card);
  return isDefending(knowledge)
    ? "It is not the standard lead from these cards, but does better here."
    : declarersLead(knowledge, card);
}

function declarersLead({ contract, hands, seat, unseen }: PlayerKnowledge, card: Card): string {
  const opposite = hands[seatAfter(seat, 2)] ?? [];
  const facing = cardsIn(opposite, suitOf(card));
  const theirs = cardsIn(unseen, suitOf(card));
  if (theirs.length === 0) return "The defenders have no more of this suit.";
  if (suitOf(card) === contract.strain) return "It draws a round of trumps.";
  if (countAbove(card, theirs) === 0) return "The defenders have no higher card in this suit.";
  if (facing.length === 0 && opposite.some((other) => suitOf(other) === contract.strain))
    return "The hand opposite has none of this suit, and can ruff it.";
  if (facing.some((other) => heightOf(other) > HEIGHT.ten && isAbove(other, card)))
    return "It leads towards an honour in the hand opposite.";
  if (facing.some((other) => countAbove(other, theirs) === 0))
    return "It leads towards a winner in the hand opposite.";
  return "It gives the defenders the chance to win a trick in this suit now.";
}

function describeShowOut(knowledge: PlayerKnowledge, card: Card): string {
  const { contract, hands, seat } = knowledge;
  if (suitOf(card) === contract.strain)
    return contestIn(knowledge).canBeat(card)
      ? "It ruffs."
      : "It throws a trump under a higher one.";
  const hasLower = hands[seat]?.some((held) => isAbove(card, held));
  return hasLower ? "It is a discard, keeping a lower card back." : "It is a discard.";
}

function describeFollow(knowledge: PlayerKnowledge, card: Card): string {
  const { canBeat, isPartners } = contestIn(knowledge);
  const { trick, hands, seat, unseen } = knowledge;
  const holding = cardsIn(hands[seat] ?? [], suitOf(card));
  if (!canBeat(card)) {
    if (!isPartners && holding.some(canBeat)) return "It ducks, keeping a higher card for later.";
    return holding.some((held) => isAbove(card, held))
      ? "It gets a higher card out of the way, and keeps a lower one."
      : "It plays low, keeping the higher cards for later.";
  }
  const isFinesse = unseen.some(
    (missing) => isAbove(missing, card) && holding.some((held) => isAbove(held, missing)),
  );
  if (trick.cards.length === 2 && isFinesse && !isDefending(knowledge))
    return "It is a finesse, hoping that the last player cannot beat it.";
  if (isPartners) return "It overtakes this side's own card.";
  if (trick.cards.length === 3) return "It wins the trick.";
  const isCover = trick.cards.length === 1 && trick.cards.every(isHonour);
  return isCover ? "It covers an honour with an honour." : "It beats what has been played so far.";
}

/** Where the contract's fate is the same in every deal, what is left to play for is tricks. */
function describeContract(knowledge: PlayerKnowledge, totals: readonly number[]): string {
  const made = totals.filter((total) => total >= tricksNeeded(knowledge.contract)).length;
  const tried = `Tried on ${totals.length} likely ${totals.length === 1 ? "deal" : "deals"}`;
  if (made > 0 && made < totals.length) {
    return isDefending(knowledge)
      ? `${tried}, it beats the contract on ${totals.length - made} of them.`
      : `${tried}, it makes the contract on ${made} of them.`;
  }
  const ours = totals.map((total) => (isDefending(knowledge) ? HAND_SIZE - total : total));
  const mean = Math.round(ours.reduce((sum, total) => sum + total, 0) / ours.length);
  const about = ours.every((total) => total === mean) ? "" : "about ";
  const tricks = `${about}${mean} ${mean === 1 ? "trick" : "tricks"}`;
  const taker = isDefending(knowledge) ? "the defence" : "declarer";
  const fate = made > 0 ? "makes" : "fails";
  return `${tried}, the contract always ${fate}, and ${taker} takes ${tricks} in all.`;
}
