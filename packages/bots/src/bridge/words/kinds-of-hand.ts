import type { Call } from "@parlor/core/bridge";
import { waysOf } from "../bidding/notation/constraint.ts";
import { inWords } from "../bidding/notation/wording.ts";
import type { RuleTurn } from "../bidding/turn.ts";

/** Each kind of hand that a call may show, in the order of its rules. */
export const kindsOfHand = (turn: RuleTurn, call: Call): string[] =>
  turn
    .readingOf(call)
    .rivals.flatMap(({ form }) => waysOf(form.shows, turn.facts).map((way) => inWords([way])));
