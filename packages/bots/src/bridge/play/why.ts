import { type Card, cardsIn, seatAfter, suitOf, tricksNeeded } from "@parlor/core/bridge";
import { HAND_SIZE, heightOf, suitLed } from "@parlor/core/bridge/internal";
import { TEN } from "./leads.ts";
import { contestIn, isDefending } from "./manners.ts";
import type { Sight } from "./sight.ts";
import type { Candidate } from "./weighing.ts";

/** What the card does, how it compares with the others, and how the contract stands after it. */
export function whyCard(sight: Sight, chosen: Candidate, isTied: boolean): string {
  const sentences = [
    ...accountOf(sight, chosen),
    isTied ? "The other cards tried do just as well." : "",
    outlookOf(sight, chosen.totals),
  ];
  return sentences.filter((sentence) => sentence !== "").join(" ");
}

function accountOf(sight: Sight, { card, reason }: Candidate): string[] {
  if (reason !== "") return [reason];
  const isLead = sight.trick.cards.length === 0;
  if (isLead && !isDefending(sight)) return [declarersLead(sight, card)];
  if (isLead) return ["It is not the standard lead from these cards, but does better here."];
  if (suitOf(card) !== suitLed(sight.trick)) return [oddShowOut(sight, card)];
  return [oddFollow(sight, card), "That does better here than the usual play."];
}

const isAbove = (card: Card, other: Card): boolean =>
  suitOf(card) === suitOf(other) && heightOf(card) > heightOf(other);

function declarersLead({ contract, hands, seat, unseen }: Sight, card: Card): string {
  const opposite = hands[seatAfter(seat, 2)] ?? [];
  const facing = cardsIn(opposite, suitOf(card));
  const theirs = cardsIn(unseen, suitOf(card));
  if (theirs.length === 0) return "The defenders have no more of this suit.";
  if (suitOf(card) === contract.strain) return "It draws a round of trumps.";
  if (!theirs.some((other) => isAbove(other, card)))
    return "The defenders have no higher card in this suit.";
  if (facing.length === 0 && opposite.some((other) => suitOf(other) === contract.strain))
    return "The hand opposite has none of this suit, and can ruff it.";
  if (facing.some((other) => heightOf(other) > TEN && isAbove(other, card)))
    return "It leads towards an honour in the hand opposite.";
  return "It gives the defenders the chance to win a trick in this suit now.";
}

function oddShowOut(sight: Sight, card: Card): string {
  if (suitOf(card) !== sight.contract.strain) return "It is a discard, keeping a lower card back.";
  return contestIn(sight).canBeat(card) ? "It ruffs." : "It throws a trump under a higher one.";
}

function oddFollow(sight: Sight, card: Card): string {
  const { canBeat, isPartners } = contestIn(sight);
  const { trick, hands, seat, unseen } = sight;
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
  if (trick.cards.length === 2 && isFinesse && !isDefending(sight))
    return "It is a finesse, hoping that the last player cannot beat it.";
  if (isPartners) return "It overtakes this side's own card.";
  if (trick.cards.length === 3) return "It wins the trick.";
  const isCover = trick.cards.length === 1 && trick.cards.every((led) => heightOf(led) >= TEN);
  return isCover ? "It covers an honour with an honour." : "It beats what has been played so far.";
}

/** Where the contract's fate is the same in every deal, what is left to play for is tricks. */
function outlookOf(sight: Sight, totals: readonly number[]): string {
  const made = totals.filter((total) => total >= tricksNeeded(sight.contract)).length;
  const tried = `Tried on ${totals.length} likely ${totals.length === 1 ? "deal" : "deals"}`;
  if (made > 0 && made < totals.length) {
    return isDefending(sight)
      ? `${tried}, it beats the contract on ${totals.length - made} of them.`
      : `${tried}, it makes the contract on ${made} of them.`;
  }
  const ours = totals.map((total) => (isDefending(sight) ? HAND_SIZE - total : total));
  const mean = Math.round(ours.reduce((sum, total) => sum + total, 0) / ours.length);
  const about = ours.every((total) => total === mean) ? "" : "about ";
  const tricks = `${about}${mean} ${mean === 1 ? "trick" : "tricks"}`;
  const taker = isDefending(sight) ? "the defence" : "declarer";
  const fate = made > 0 ? "makes" : "fails";
  return `${tried}, the contract always ${fate}, and ${taker} takes ${tricks} in all.`;
}
