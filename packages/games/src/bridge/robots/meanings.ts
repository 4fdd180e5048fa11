import type { Meaning } from "@parlor/bots/bridge";
import {
  nameMeaning as namePlainly,
  type TurnFinder,
  turnFinder,
} from "@parlor/bots/bridge/internal";
import type {
  Auction,
  BySide,
  Call,
  ConventionCard,
  MatchConditions,
  Vulnerability,
} from "@parlor/core/bridge";
import { cardsOf } from "@parlor/core/bridge/internal";
import { agreementsAt, recentlyUsed, systemsFor } from "../conventions/systems.ts";

export { describeMeaning } from "@parlor/bots/bridge/internal";

/** `Stayman (8+ HCP)`. A guess must admit that it is one, even without its explanation. */
export const nameMeaning = ({ call, name, promises, isGuess }: Meaning): string =>
  namePlainly({ name: isGuess && call !== "P" ? `${name}, at a guess` : name, promises });

/** Enough of a board to read its auction by. */
export interface Bidding {
  readonly auction: Auction;
  readonly vulnerable: Vulnerability;
  readonly cards: BySide<ConventionCard>;
}

/** A board's auction, to be read by a match's cards. */
export const biddingAt = (
  { auction, vulnerable }: Omit<Bidding, "cards">,
  { conditions }: { readonly conditions: MatchConditions },
): Bidding => ({ auction, vulnerable, cards: cardsOf(conditions) });

/** Tables with the same cards share one, since it keeps the turns that it has worked out. */
const finders = recentlyUsed<TurnFinder>();

export const turnAfter = ({ auction, vulnerable, cards }: Bidding): ReturnType<TurnFinder> =>
  finders(agreementsAt(cards), () => turnFinder(systemsFor(cards)))(auction, vulnerable);

/** What each call so far tells the table, by its caller's card. It never depends on a hand. */
export const meaningsOf = (bidding: Bidding): readonly Meaning[] =>
  turnAfter(bidding).scene.meanings;

/** What a call would mean if it were made now. */
export const meaningIfCalled = (bidding: Bidding, call: Call): Meaning =>
  turnAfter(bidding).meaningOf(call);
