import {
  type BoardRefusal,
  type Card,
  type DealFault,
  type Rank,
  rankOf,
  suitOf,
} from "@parlor/core/bridge";
import { SEAT_NAMES, STRAIN_NAMES } from "@parlor/core/bridge/internal";
import { match } from "ts-pattern";

const RANK_NAMES: Readonly<Record<Rank, string>> = {
  A: "ace",
  K: "king",
  Q: "queen",
  J: "jack",
  T: "ten",
  9: "nine",
  8: "eight",
  7: "seven",
  6: "six",
  5: "five",
  4: "four",
  3: "three",
  2: "two",
};

/** Such as "the spade ace". */
export const nameCard = (card: Card): string =>
  `the ${STRAIN_NAMES[suitOf(card)].slice(0, -1)} ${RANK_NAMES[rankOf(card)]}`;

export const countCards = (count: number): string => `${count} ${count === 1 ? "card" : "cards"}`;

export function explainDealFault(fault: DealFault): string {
  if (fault.kind === "wrongCount")
    return `${SEAT_NAMES[fault.seat]} has ${countCards(fault.count)}, not ${fault.expected}`;
  const [first, second] = fault.seats.map((seat) => SEAT_NAMES[seat]);
  const where = first === second ? `twice in ${first}` : `in both ${first} and ${second}`;
  return `${nameCard(fault.card)} is ${where}`;
}

/** A clause such as "you must follow in hearts". */
export const explainRefusal = (refusal: BoardRefusal): string =>
  match(refusal)
    .with({ kind: "auctionOver" }, () => "the auction is over")
    .with({ kind: "auctionNotOver" }, () => "the auction is not over yet")
    .with({ kind: "insufficient" }, ({ bid, standing }) => `${bid} is not higher than ${standing}`)
    .with({ kind: "nothingToDouble" }, () => "there is no bid to double")
    .with({ kind: "doublingOwnSide" }, () => "a side cannot double its own bid")
    .with({ kind: "alreadyDoubled", doubling: "X" }, () => "the bid is already doubled")
    .with({ kind: "alreadyDoubled" }, () => "the bid is already redoubled")
    .with({ kind: "nothingToRedouble" }, () => "only an opponent's double can be redoubled")
    .with({ kind: "playOver" }, () => "the play is over")
    .with(
      { kind: "notHeld" },
      ({ seat, card }) => `${SEAT_NAMES[seat]} does not hold ${nameCard(card)}`,
    )
    .with({ kind: "mustFollow" }, ({ suit }) => `you must follow in ${STRAIN_NAMES[suit]}`)
    .with(
      { kind: "impossibleClaim" },
      ({ fewest, most }) => `declarer must end with ${fewest} to ${most} tricks`,
    )
    .with({ kind: "claimPending" }, () => "the claim must be agreed or contested first")
    .with({ kind: "noClaim" }, () => "there is no claim to answer")
    .exhaustive();
