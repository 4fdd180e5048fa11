import type {
  Auction,
  Bid,
  BySuit,
  Call,
  Doubling,
  Seat,
  Strain,
  Suit,
  Vulnerability,
} from "@parlor/core/bridge";
import type { Picture, Range } from "../hand/picture.ts";
import type { SuitSet } from "../hand/suit-set.ts";
import type { Force } from "../system.ts";

/** As much of a call's meaning as later rules can depend on. */
export interface Reading {
  readonly call: Call;
  readonly name: string;
  readonly id: string | null;
  readonly force: Force | null;
  readonly isArtificial: boolean;
  readonly isGuess: boolean;
  readonly agrees: Suit | null;
  readonly picture: Picture;
}

/** What one player's calls have told the table. */
export interface Caller {
  readonly last: Reading | null;
  /** The calls other than passes, earliest first. */
  readonly actions: readonly Reading[];
  readonly picture: Picture;
  readonly lengths: BySuit<Range>;
  readonly strength: Range;
  readonly highCards: Range;
  /** The suits bid naturally, and those in which four cards are promised. */
  readonly shown: SuitSet;
  /** The same with five cards, since a double's promise of four does not make a suit one's own. */
  readonly long: SuitSet;
  readonly hasBidGame: boolean;
  readonly hasForcedGame: boolean;
}

/** The last bid, which is the contract if everyone passes. */
export interface LastBid {
  readonly bid: Bid;
  readonly level: number;
  readonly strain: Strain;
  readonly doubling: Doubling;
  readonly reading: Reading;
  /** Its place in the auction. */
  readonly at: number;
  /** Whether it is in a suit that its side had not shown. */
  readonly isNewSuit: boolean;
}

/** What the player whose turn it is can tell from the auction. */
export interface Facts {
  readonly auction: Auction;
  readonly vulnerable: Vulnerability;
  readonly seat: Seat;
  /** One for each call. */
  readonly readings: readonly Reading[];
  /** The place of the opening bid or, until there is one, of this turn. */
  readonly opening: number;
  readonly me: Caller;
  readonly left: Caller;
  readonly partner: Caller;
  readonly right: Caller;
  readonly lastBid: LastBid | null;
  readonly isOurContract: boolean;
  readonly theirSuits: SuitSet;
  readonly unbidSuits: SuitSet;
  /** The suit that a call of ours last set as trumps, and the same for them. */
  readonly trumps: Suit | null;
  readonly theirTrumps: Suit | null;
  /** Our `trumps`, or else a suit in which we have shown eight cards, a major before a minor. */
  readonly agreed: Suit | null;
}
