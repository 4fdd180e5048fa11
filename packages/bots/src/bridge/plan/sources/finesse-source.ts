import { type Suit, suitOf } from "@parlor/core/bridge";
import { type Outcome, positionFor, type Turn } from "../outcomes.ts";
import {
  afterOurCard,
  canRuffIn,
  entriesTo,
  isMaster,
  opposite,
  type Position,
} from "../position.ts";
import { topTricksIn } from "../rounds.ts";
import { type Finesse, finessesIn } from "./finesses.ts";
import type { Source } from "./source.ts";

/** Those that the recommended card takes, or leaves for later. */
export function finessesLeft(
  { led, card, place }: Turn,
  position: Position,
  suit: Suit,
): Finesse[] {
  const all = finessesIn(position, suit);
  const most = Math.max(...all.map(({ tricks }) => tricks));
  const traps = all.filter(({ kind }) => kind === "single");
  const best = (traps.length > 0 ? traps : all).filter(({ tricks }) => tricks === most);
  if (led || suitOf(card) !== suit) return best;
  if (!isMaster(position, card)) return best.filter((finesse) => finesse.place !== place);
  const after = position.ours[opposite(place)][suit]
    .slice(-1)
    .reduce(
      (soFar, low) => afterOurCard(soFar, opposite(place), low),
      afterOurCard(position, place, card),
    );
  const later = finessesIn(after, suit);
  return best.filter((one) =>
    later.some((other) => other.place === one.place && other.tricks === one.tricks - 1),
  );
}

export function finesseSource(
  turn: Turn,
  outcome: Outcome,
  suit: Suit,
): (Source & { kind: "finesse" }) | null {
  const position = positionFor(turn, outcome, suit);
  const [finesse, otherWay] = finessesLeft(turn, position, suit);
  if (!finesse) return null;
  const isTwoWay = otherWay?.kind === "single";
  const from = opposite(finesse.place);
  const canLead =
    outcome.leader === from || entriesTo(position, from).length > 0 || canRuffIn(position, from);
  const gain = finesse.tricks - topTricksIn(position, suit);
  return {
    kind: "finesse",
    suit,
    gain,
    finesse,
    isTwoWay,
    split: null,
    lacksEntry: !isTwoWay && !canLead,
  };
}
