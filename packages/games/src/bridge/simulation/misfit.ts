import { holdingOf, type Misfit } from "@parlor/bots/bridge/internal";
import { highCardPoints, SEATS, SUITS, seatAfter, shapeOf } from "@parlor/core/bridge";
import { type Condition, SEAT_NAMES } from "@parlor/parsers/bridge/internal";
import { nameCards } from "../conventions/names.ts";
import { meaningsOf } from "../robots/meanings.ts";
import { showCall } from "../text/notation.ts";
import type { Question } from "./questions/question.ts";

/** Why a condition cannot hold with the hand that is known, as a clause, where that is plain. */
export function clashWithHand({ limits }: Condition, { seat, hand }: Question): string | null {
  const { hcp, lengths, cards } = holdingOf(hand);
  const own = limits[seat];
  const name = SEAT_NAMES[seat];
  const isTrue =
    hcp >= own.hcp.min &&
    hcp <= own.hcp.max &&
    SUITS.every((suit) => {
      const { min, max } = own.lengths[suit];
      return lengths[suit] >= min && lengths[suit] <= max && !(own.cards[suit] & ~cards[suit]);
    });
  if (!isTrue) return `it is untrue of ${name}, whose hand is the one that was given`;
  const taker = SEATS.find(
    (other) => other !== seat && SUITS.some((suit) => limits[other].cards[suit] & cards[suit]),
  );
  return taker ? `it gives ${SEAT_NAMES[taker]} a card that ${name} holds` : null;
}

function nameCall(place: number, question: Question): string {
  const { call = "P", promises = "" } = meaningsOf(question)[place] ?? {};
  const caller = SEAT_NAMES[seatAfter(question.auction.dealer, place)];
  const promise = promises || (call === "P" ? "nothing worth a bid" : "");
  return `${caller}'s ${call === "P" ? "pass" : showCall(call)}${promise && ` (${promise})`}`;
}

/** A clause that names the call at fault, if there is one. */
export function explainMisfit({ place, isFromCondition }: Misfit, question: Question): string {
  const { seat, hand, cards } = question;
  const shape = Object.values(shapeOf(hand)).join("=");
  const own = `${SEAT_NAMES[seat]}'s hand (${highCardPoints(hand)} HCP, ${shape})`;
  if (place === null)
    return `no layout fits the condition, beside ${own} and the auction; it is impossible or very rare`;
  const call = nameCall(place, question);
  if (isFromCondition) return `no layout fits both the condition and ${call}, beside ${own}`;
  const others = place > 0 ? " and the other calls" : "";
  return `no layout fits ${call}, beside ${own}${others}. ${nameCards(cards)}; check that, the dealer and the calls`;
}
