import {
  type Card,
  PACK,
  type PartialDeal,
  type Seat,
  type Suit,
  suitOf,
} from "@parlor/core/bridge";
import { holderOf, placeInPack, SEAT_NAMES, STRAIN_NAMES } from "@parlor/core/bridge/internal";
import type { Place } from "../../problem.ts";
import { nameCard } from "../notation/names.ts";
import type { ReplayedTrick } from "./replay.ts";

/** Reports a contradiction at a place, or at the tag of that name. */
export type Report = (where: Place | string | undefined, message: string) => void;

/** Finds revokes, and cards played twice or by the wrong hand, even where hands are unknown. */
export function checkPlay(
  play: readonly ReplayedTrick[],
  deal: PartialDeal | null,
  report: Report,
): void {
  const gone = Array<boolean>(PACK.length).fill(false);

  /** A hidden hand is known to hold the cards that it plays later. */
  function stillHolds(seat: Seat, suit: Suit, trickIndex: number): Card | undefined {
    const hand =
      deal?.[seat] ??
      play
        .slice(trickIndex + 1)
        .flatMap(({ turns }) => turns.find((turn) => turn.seat === seat)?.played.card ?? []);
    return hand.find((card) => suitOf(card) === suit && !gone[placeInPack(card)]);
  }

  function faultIn(seat: Seat, card: Card): string | null {
    if (gone[placeInPack(card)]) return "which has been played already";
    if (!deal || deal[seat]?.includes(card)) return null;
    const holder = holderOf(deal, card);
    if (holder) return `which is ${SEAT_NAMES[holder]}'s`;
    return deal[seat] ? "which is not in that hand" : null;
  }

  for (const [index, { leader, turns }] of play.entries()) {
    const lead = leader && turns[0]?.played.card;
    for (const { seat, played } of turns) {
      const { card, place = "Play" } = played;
      if (!card) continue;
      const fault = faultIn(seat, card);
      if (fault) {
        report(
          place,
          `at trick ${index + 1}, ${SEAT_NAMES[seat]} plays ${nameCard(card)}, ${fault}`,
        );
        // One wrong card puts every later trick in doubt.
        return;
      }
      const led = lead ? suitOf(lead) : suitOf(card);
      const follower = suitOf(card) !== led && !played.isRevoke && stillHolds(seat, led, index);
      if (follower) {
        const deed = `playing ${nameCard(card)} to a lead of ${STRAIN_NAMES[led]} while holding ${nameCard(follower)}`;
        report(place, `at trick ${index + 1}, ${SEAT_NAMES[seat]} revokes, ${deed}`);
      }
      gone[placeInPack(card)] = true;
    }
  }
}
