import type { Call, Seat } from "@parlor/core/bridge";
import type { Holding } from "./hand/holding.ts";
import { missOf } from "./notation/constraint.ts";
import type { RuleMatch } from "./rule-matches.ts";
import type { RuleTurn } from "./turn.ts";
import type { Inference } from "./types.ts";

// A call is evidence and not proof, since players use their judgement. Each of these is how much less
// likely a hand becomes, as a natural logarithm.

/** The rules would have had it make another call. */
const OTHER_CALL = 1.4;
/** The rules would not have had it pass. */
const MISSED_BID = 3;
/** For each point by which it falls short of the call's promise, and of what else the rule wants. */
const SHORT_OF_PROMISE = 1.2;
const SHORT_OF_NEED = 0.35;
/** However far it falls short, since a call may be a mistake or belong to another system. */
const MOST_FOR_A_CALL = 9;

interface CallMade {
  readonly turn: RuleTurn;
  readonly call: Call;
  readonly rules: readonly RuleMatch[];
  /** Whether no rule would ever make it, so that making it sets no hand apart. */
  readonly isFree: boolean;
}

/** How far a hand is from the nearest rule for the call. */
function shortfall({ turn: { facts }, rules }: CallMade, hand: Holding): number {
  let least = rules.length === 0 ? 0 : MOST_FOR_A_CALL;
  for (const { form } of rules) {
    const promise = SHORT_OF_PROMISE * missOf(form.shows, hand, facts, least);
    if (promise >= least) continue;
    const need = SHORT_OF_NEED * missOf(form.needs, hand, facts, least / SHORT_OF_NEED);
    least = Math.min(least, promise + need);
    if (least === 0) break;
  }
  return least;
}

function callsBy(seat: Seat, now: RuleTurn): CallMade[] {
  return now.earlier.flatMap((turn, at) => {
    const call = now.facts.auction.calls[at];
    if (!call || turn.facts.seat !== seat) return [];
    const ruled = turn.matchesFor(call);
    const isFree = call !== "P" && ruled.every(({ form }) => form.rule.only);
    return { turn, call, rules: ruled.length > 0 ? ruled : turn.readingOf(call).rivals, isFree };
  });
}

export function inferenceOf(seat: Seat, now: RuleTurn): Inference {
  const made = callsBy(seat, now);
  // Bids rule out more hands than passes do, so they are asked first.
  const telling = made.toSorted((a, b) => Number(a.call === "P") - Number(b.call === "P"));
  return {
    callsOtherwise: (hand) => made.filter(({ call, turn }) => turn.callFor(hand) !== call).length,
    promisesBroken: (hand) =>
      made.filter(({ call, turn }) => !turn.meaningOf(call).allows(hand)).length,
    doubt(hand, limit = Number.POSITIVE_INFINITY) {
      let doubt = 0;
      for (const one of telling) {
        if (doubt > limit) break;
        if (one.call === "P") {
          if (one.turn.callFor(hand) !== "P") doubt += MISSED_BID + shortfall(one, hand);
          continue;
        }
        const short = shortfall(one, hand);
        const isOther = !one.isFree && (short > 0 || one.turn.callFor(hand) !== one.call);
        doubt += short + (isOther ? OTHER_CALL : 0);
      }
      return doubt;
    },
  };
}
