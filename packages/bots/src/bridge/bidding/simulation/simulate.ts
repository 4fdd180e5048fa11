import type { Dice } from "@parlor/core";
import { type Call, imps, isBid, type Strength } from "@parlor/core/bridge";
import { layoutDrawer } from "../../layouts/layouts.ts";
import type { Scoring } from "../../play/regret.ts";
import { isGame } from "../auction/facts.ts";
import type { Holding } from "../hand/holding.ts";
import { describeMatch } from "../meaning.ts";
import type { RuleTurn } from "../turn.ts";
import type { Choice } from "../types.ts";
import { type Alternative, alternativesAt, T } from "./alternatives.ts";
import { LUCKS, type Outcome, scorerFor } from "./outcomes.ts";
import { rollOut } from "./rollout.ts";

// Rules count points, and miss what shape, fit and the score make of a hand. So close calls are tried
// on layouts that fit the auction, each to the end of the bidding.

const MOST_LAYOUTS: Readonly<Record<Strength, number>> = { novice: 24, club: 128, expert: 512 };
/** After each so many layouts, the calls that are clearly behind are dropped. */
const ROUND = 8;

/** What a difference in score is worth, on a scale like that of IMPs. */
const WORTH: Readonly<Record<Scoring, (difference: number) => number>> = {
  imps,
  matchpoints: (difference) => 4 * Math.sign(difference),
  points: (difference) => difference / 50,
};

/** An alternative's totals over the layouts so far, against the call that the rules choose. */
interface Trial extends Alternative {
  gain: number;
  squares: number;
  /** How often it was the contract, and how often it was then made. */
  played: number;
  made: number;
}

/** A few layouts may all agree by chance, so a trial starts with this much spread. */
const PRIOR_SQUARES = 12;

/** How far it is ahead of its margin, less so many standard errors. */
function leadOf({ gain, squares, margin }: Trial, count: number, errors: number): number {
  const mean = gain / count;
  const variance = (squares + PRIOR_SQUARES) / count - mean ** 2;
  return mean - margin - errors * Math.sqrt(variance / count);
}

function survivors(trials: readonly Trial[], count: number): Trial[] {
  const bar = Math.max(0, ...trials.map((trial) => leadOf(trial, count, 1)));
  return trials.filter((trial) => leadOf(trial, count, -T.drop) > bar);
}

const gainOver = (base: Outcome, other: Outcome, worth: (difference: number) => number): number =>
  other.scores.reduce((sum, score, luck) => sum + worth(score - (base.scores[luck] ?? 0)), 0) /
  LUCKS;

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
  { strength, scoring }: { readonly strength: Strength; readonly scoring: Scoring },
): Choice | null {
  let trials = alternativesAt(turn, hand).map(
    (alternative): Trial => ({ ...alternative, gain: 0, squares: 0, played: 0, made: 0 }),
  );
  if (trials.length === 0) return null;
  const byRule = turn.callFor(hand);
  const drawLayout = layoutDrawer(turn, hand, dice);

  let count = 0;
  while (count < (MOST_LAYOUTS[strength] * T.n) / 128) {
    const layout = drawLayout();
    const outcomeOf = scorerFor(turn.facts, layout, dice);
    const base = outcomeOf(rollOut(turn, byRule, layout));
    for (const trial of trials) {
      const ending = rollOut(turn, trial.call, layout);
      const outcome = outcomeOf(ending);
      const gain = gainOver(base, outcome, WORTH[scoring]);
      trial.gain += gain;
      trial.squares += gain ** 2;
      if (ending.facts.lastBid?.bid !== trial.call) continue;
      trial.played += LUCKS;
      trial.made += outcome.made;
    }
    if (++count % ROUND !== 0) continue;
    trials = survivors(trials, count);
    const [only, other] = trials;
    if (!only || (!other && count > ROUND && leadOf(only, count, 2.5) > 0)) break;
  }
  turn.forget();
  const [best] = trials.sort((a, b) => leadOf(b, count, T.z) - leadOf(a, count, T.z));
  return best && leadOf(best, count, T.z) > 0 ? choiceOf(best, byRule, turn) : null;
}
