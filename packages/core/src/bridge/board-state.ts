import type { Auction, CallRefusal } from "./auction.ts";
import type { Board, Vulnerability } from "./board.ts";
import type { Call } from "./call.ts";
import type { Card } from "./card.ts";
import type { Claim, ClaimRefusal } from "./claim.ts";
import type { Contract } from "./contract.ts";
import type { PartialDeal } from "./deal.ts";
import type { CardRefusal, Play } from "./play.ts";
import type { BoardResult } from "./scoring/score.ts";
import type { Seat } from "./seat.ts";
import type { Trick, WonTrick } from "./trick.ts";

export interface Bidding {
  readonly phase: "bidding";
  readonly board: Board;
  readonly auction: Auction;
}

export interface Playing {
  readonly phase: "playing";
  readonly board: Board;
  readonly auction: Auction;
  readonly play: Play;
  /** While there is one, no card is played. */
  readonly claim: Claim | null;
}

export interface PassedOut {
  readonly phase: "passedOut";
  readonly board: Board;
  readonly auction: Auction;
}

export interface Finished {
  readonly phase: "finished";
  readonly board: Board;
  readonly auction: Auction;
  readonly play: Play;
  /** Declarer's, claimed tricks included. */
  readonly tricks: number;
}

/** One board, told apart by `phase`. It holds all four hands, so show a player only a view. */
export type BoardState = Bidding | Playing | PassedOut | Finished;

/** A move by the prompted seat. `agree` and `contest` answer an opponent's claim. */
export type BoardMove =
  | { readonly kind: "call"; readonly call: Call }
  | { readonly kind: "card"; readonly card: Card }
  /** `tricks` is declarer's total for the board. */
  | { readonly kind: "claim"; readonly tricks: number }
  | { readonly kind: "agree" }
  | { readonly kind: "contest" };

/** What the whole table sees happen on a board. */
export type BoardEvent =
  | { readonly kind: "called"; readonly seat: Seat; readonly call: Call }
  | { readonly kind: "contractReached"; readonly contract: Contract }
  | { readonly kind: "played"; readonly seat: Seat; readonly card: Card }
  | { readonly kind: "trickWon"; readonly trick: WonTrick }
  | { readonly kind: "claimed"; readonly seat: Seat; readonly tricks: number }
  | { readonly kind: "agreed" | "contested"; readonly seat: Seat }
  | { readonly kind: "ended"; readonly outcome: BoardOutcome };

/** Why a call, a card or a claim was refused, or was out of place. */
export type BoardRefusal =
  | CallRefusal
  | CardRefusal
  | ClaimRefusal
  | { readonly kind: "auctionNotOver" }
  | { readonly kind: "claimPending" }
  | { readonly kind: "noClaim" };

/** How a board ended. `made` and `defeated` speak of declarer's contract. */
export type BoardOutcome = BoardResult & {
  readonly id: "passed_out" | "made" | "defeated";
  /** North-South's, at duplicate. */
  readonly score: number;
};

/** What `seat` may know of a board. A hand that it cannot see is `null`. */
export interface BoardView {
  readonly seat: Seat;
  readonly number: number;
  readonly vulnerable: Vulnerability;
  readonly auction: Auction;
  /** The cards still held: one's own, dummy's after the lead, and everyone's at the end. */
  readonly hands: PartialDeal;
  /** `null` until there is a contract. */
  readonly play: {
    readonly contract: Contract;
    readonly tricks: readonly WonTrick[];
    readonly trick: Trick;
  } | null;
  readonly claim: Claim | null;
}

/** The types of `bridgeBoard`: one board, from the first call to the score. */
export interface BridgeBoard {
  /** Without a board, board 1 is dealt from the seed. */
  readonly options: { readonly board?: Board };
  readonly seat: Seat;
  readonly move: BoardMove;
  readonly event: BoardEvent;
  readonly refusal: BoardRefusal;
  readonly view: BoardView;
  readonly outcome: BoardOutcome;
}
