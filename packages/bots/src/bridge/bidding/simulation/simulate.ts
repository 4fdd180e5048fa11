import type { Dice } from "@parlor/core";
import { type Call, isBid } from "@parlor/core/bridge";
import { isGame } from "../auction/facts.ts";
import type { Holding } from "../hand/holding.ts";
import { describeMatch } from "../meaning.ts";
import type { RuleTurn } from "../turn.ts";
import type { Choice } from "../types.ts";
import { type Effort, leadOf, type Trial, trialsAt } from "./trials.ts";

// Rules count points, and miss what shape, fit and the score make of a hand. So close calls are tried
// on layouts that fit the auction, each to the end of the bidding.

/** In standard errors, since of several calls one will look good by chance. */
const CAUTION = 0.5;

const inWords = (call: Call): string =>
  isBid(call) ? call : { P: "a pass", X: "a double", XX: "a redouble" }[call];

function choiceOf({ call, match, played, made }: Trial, byRule: Call, turn: RuleTurn): Choice {
  const tenths = Math.max(1, Math.min(9, Math.round((10 * made) / played)));
  const isAimedAt = isBid(call) && isGame(call) && played > 0 && made >= played / 3;
  const chance = isAimedAt ? `, and should make about ${tenths} times in 10` : "";
  const reason = `The points alone suggest ${inWords(byRule)}, but on deals that fit the auction this does better${chance}.`;
  const meaning = match && call !== "P" ? describeMatch(match, turn.facts) : "Judgement.";
  return { call, rule: "Simulation", why: `${meaning} ${reason}` };
}

/** A call that does clearly better than the one that the rules choose, or `null`. */
export function betterCall(
  turn: RuleTurn,
  hand: Holding,
  dice: Dice,
  effort: Effort,
): Choice | null {
  const lead = (trial: Trial): number => leadOf(trial, CAUTION);
  const [best] = trialsAt(turn, hand, dice, effort).sort((a, b) => lead(b) - lead(a));
  return best && lead(best) > 0 ? choiceOf(best, turn.callFor(hand), turn) : null;
}
