import type { Auction, BySeat, Call, Seat, Suit, Vulnerability } from "@parlor/core/bridge";
import type { Holding } from "./hand/holding.ts";
import type { Picture } from "./hand/picture.ts";
import type { Force } from "./system.ts";

/** What a call tells the table. */
export interface Meaning {
  readonly call: Call;
  /** The rule's name. */
  readonly name: string;
  readonly says: string;
  /** In words, such as "15-17 HCP, balanced". Empty if it promises nothing. */
  readonly promises: string;
  readonly force: Force | null;
  readonly isArtificial: boolean;
  /** The system has no rule for it, so this is only its nearest sensible reading. */
  readonly isGuess: boolean;
  readonly agrees: Suit | null;
  readonly picture: Picture;
  /** Whether a hand keeps the call's promises. */
  allows(hand: Holding): boolean;
}

/** An auction, read. The rules see it from the seat whose turn it is. */
export interface Scene {
  readonly auction: Auction;
  readonly vulnerable: Vulnerability;
  readonly seat: Seat;
  /** One for each call. */
  readonly meanings: readonly Meaning[];
  readonly pictures: BySeat<Picture>;
}

/** A robot's call, with its reason in words for a player. */
export interface Choice {
  readonly call: Call;
  /** The rule that chose it; `null` for a last resort. */
  readonly rule: string | null;
  readonly why: string;
}

/** One turn of an auction, as a system sees it. */
export interface Turn {
  readonly scene: Scene;
  /** Whether a pass is ruled out. */
  readonly isForced: boolean;
  meaningOf(call: Call): Meaning;
  /** By the rules alone. */
  choose(hand: Holding): Choice;
}

/** What a seat's calls say of its hand. */
export interface Inference {
  /** At how many of its turns a robot with this hand would have called otherwise. */
  callsOtherwise(hand: Holding): number;
  /** How many of the calls' promises the hand breaks. */
  promisesBroken(hand: Holding): number;
  /** How much less likely the calls make it, as a natural logarithm. It may stop counting at `limit`. */
  doubt(hand: Holding, limit?: number): number;
}
