import { type Card, cardsIn, suitOf } from "@parlor/core/bridge";
import { heightOf } from "@parlor/core/bridge/internal";
import { countAbove, HEIGHT, isHonour } from "../carding/cards.ts";
import { hasTopCard, signalAt } from "../carding/signals.ts";
import { type CardTurn, contestIn, rivalsIn } from "../carding/turn.ts";
import { type CardPreference, odderBy, type SuitHeld, waste } from "./preference.ts";
import { spotCards } from "./spot-cards.ts";

function ruffs(turn: CardTurn, { cards }: SuitHeld): CardPreference[] {
  const { canBeat, isPartners } = contestIn(turn);
  const cheapest = cards.findLast(canBeat);
  return cards.map((card) => {
    if (card === cheapest && !isPartners)
      return {
        card,
        oddness: -2,
        reason: "With none of the suit led, ruff as cheaply as possible.",
      };
    const oddness = canBeat(card) ? (isPartners ? 2.2 : 0.3) : 4;
    return { card, oddness: oddness + waste(card), reason: "" };
  });
}

/** How loath the player is to part with a card of this suit. */
function reluctance(turn: CardTurn, cards: readonly Card[], top: Card, lowest: Card): number {
  const suit = suitOf(top);
  const dummy = turn.carding ? cardsIn(turn.otherHand, suit) : [];
  const theirs = rivalsIn(turn, suit, cards);
  if (countAbove(lowest, theirs) === 0) return theirs.length === 0 && turn.carding ? 0.6 : 1.5;
  const guards = cards.some(
    (card, place) =>
      heightOf(card) >= HEIGHT.jack && countAbove(card, theirs) + place + 1 === cards.length,
  );
  const keepsLength = dummy.length >= 3 && cards.length === dummy.length;
  const isLong = cards.length > Math.max(4, dummy.length);
  return (
    1.5 * Number(guards) +
    0.9 * Number(keepsLength) +
    Number(isHonour(lowest)) -
    0.4 * Number(isLong)
  );
}

/** For a player with none of the suit led. */
export function discardsIn(turn: CardTurn, held: SuitHeld): CardPreference[] {
  const { cards } = held;
  const [top, lowest] = [cards[0], cards.at(-1)];
  if (!top || !lowest) return [];
  if (suitOf(top) === turn.contract.strain) return ruffs(turn, held);
  const signal = signalAt(turn, suitOf(top));
  const isWanted = hasTopCard(turn, cards);
  // A first discard should not deny a suit that is wanted, or ask for one that is not.
  const spots = cards.filter((card) => !isHonour(card)).length;
  const needsHigh = signal?.kind === "discard" && isWanted !== signal.isUpsideDown;
  const misleads = (needsHigh && spots < 2) || (signal?.kind === "lavinthal" && isWanted);
  return odderBy(
    reluctance(turn, cards, top, lowest) + Number(misleads),
    spotCards(turn, held, "With none of the suit led, discard what can best be spared."),
  );
}
