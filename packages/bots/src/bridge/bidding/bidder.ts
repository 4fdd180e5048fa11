import { pickUp, seeded } from "@parlor/core";
import {
  type Auction,
  type BySide,
  type Hand,
  type Seat,
  type Strength,
  sortCards,
  type Vulnerability,
} from "@parlor/core/bridge";
import type { Scoring } from "../play/regret.ts";
import { holdingOf } from "./hand/holding.ts";
import { inferenceOf } from "./inference.ts";
import { betterCall } from "./simulation/simulate.ts";
import type { System } from "./system.ts";
import { type TurnFinder, turnFinder } from "./turn-finder.ts";
import type { Choice, Inference, Meaning, Turn } from "./types.ts";

/** How a bidder decides a close call. */
export interface BidderOptions {
  /** How many deals it tries the call on. `club` unless given. */
  readonly strength?: Strength;
  /** What it plays for. `imps` unless given. */
  readonly scoring?: Scoring;
}

/** Chooses calls, explains them and draws inferences from them, each by its caller's system. */
export class Bidder {
  readonly #turnAt: TurnFinder;
  readonly #options: Required<BidderOptions>;

  /** It takes one system for all four players, or one for each side. */
  constructor(system: System | BySide<System>, options: BidderOptions = {}) {
    this.#turnAt = turnFinder(system);
    this.#options = { strength: options.strength ?? "club", scoring: options.scoring ?? "imps" };
  }

  /** By the rules, unless it is close and simulation favours another call that suits the hand. */
  choose(hand: Hand, auction: Auction, vulnerable: Vulnerability): Choice {
    const turn = this.#turnAt(auction, vulnerable);
    const holding = holdingOf(hand);
    // Seeded by the question, so that one hand always gets one answer.
    const dice = pickUp(seeded(`${sortCards(hand)} ${auction.calls}`));
    return betterCall(turn, holding, dice, this.#options) ?? turn.choose(holding);
  }

  /** What each call so far means. */
  explain(auction: Auction, vulnerable: Vulnerability): readonly Meaning[] {
    return this.#turnAt(auction, vulnerable).scene.meanings;
  }

  infer(auction: Auction, vulnerable: Vulnerability, seat: Seat): Inference {
    return inferenceOf(seat, this.#turnAt(auction, vulnerable));
  }

  /** The turn that comes after these calls. */
  turnAt(auction: Auction, vulnerable: Vulnerability): Turn {
    const turn = this.#turnAt(auction, vulnerable);
    return {
      get scene() {
        return turn.scene;
      },
      isForced: turn.isForced,
      meaningOf: (call) => turn.meaningOf(call),
      choose: (hand) => turn.choose(hand),
    };
  }
}
