import { err, ok, type Result } from "../engine/index.ts";
import { chooserOf, declarerTricks, type Play, tricksLeft } from "./play.ts";
import { leftOf, rightOf, type Seat } from "./seat.ts";

/** An offer to stop playing. It stands only if every opponent agrees (Law 69). */
export interface Claim {
  readonly by: Seat;
  /** Declarer's total for the board, whoever claims. */
  readonly tricks: number;
  /** The opponents who have yet to agree. */
  readonly awaiting: readonly Seat[];
}

/** A claim of a total that declarer cannot end with. The bounds count tricks already won. */
export interface ClaimRefusal {
  readonly kind: "impossibleClaim";
  readonly fewest: number;
  readonly most: number;
}

/** The totals that declarer could still end with. */
export function claimableTricks(play: Play): number[] {
  const won = declarerTricks(play);
  return Array.from({ length: tricksLeft(play) + 1 }, (_, more) => won + more);
}

/** A claim by whoever is to choose the next card. Dummy has no say in it. */
export function makeClaim(play: Play, tricks: number): Result<Claim, ClaimRefusal> {
  const possible = claimableTricks(play);
  if (!possible.includes(tricks)) {
    return err({
      kind: "impossibleClaim",
      fewest: Math.min(...possible),
      most: Math.max(...possible),
    });
  }
  const by = chooserOf(play);
  const { declarer } = play.contract;
  return ok({ by, tricks, awaiting: by === declarer ? [leftOf(by), rightOf(by)] : [declarer] });
}
