import { type Call, imps, isBid, levelOf, partnerOf } from "@parlor/core/bridge";
import { callsBy, hasActed, PARTNER } from "../auction-facts.ts";
import type { Holding } from "../holding.ts";
import type { Choice, Turn } from "../types.ts";
import {
  type CandidateContract,
  type ContractGoal,
  candidateContractsOf,
  contractAfter,
  isFinal,
  SLAM_LEVEL,
} from "./candidate-contracts.ts";
import { type ContractOutcome, outcomesOf } from "./outcomes.ts";
import type { SampledDeal } from "./sample-deals.ts";

// Rules count points, and miss the games, slams and sacrifices that shape and fit bring in. So before
// the bidding is left to stop, higher contracts are tried on layouts that agree with it.

const LAYOUTS = 40;
/** After so many, a contract that is behind is tried no more. Fewer prove nothing. */
const FIRST_LOOK = 10;
/** To overrule the system, a contract must gain so many IMPs a board, and make so often. */
const THRESHOLDS: Readonly<Record<ContractGoal, { readonly gain: number; readonly made: number }>> =
  {
    game: { gain: 1.5, made: 0.45 },
    slam: { gain: 3, made: 0.65 },
    "grand slam": { gain: 2.5, made: 0.7 },
    sacrifice: { gain: 1.5, made: 0 },
  };

interface ContractTrial extends CandidateContract {
  /** Totals over the layouts so far. */
  readonly gain: number;
  readonly made: number;
}

/** What a simulation draws on. Most turns need none, so nothing is worked out until it is asked for. */
export interface SimulationInputs {
  layouts(): Iterable<SampledDeal>;
  /** Partner's turn, if this bid is passed on the left. */
  partnersTurn(bid: Call): Turn;
}

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

function tally(
  trial: ContractTrial,
  outcomes: readonly ContractOutcome[],
  stopping: readonly ContractOutcome[],
): ContractTrial {
  const gain = mean(outcomes.map(({ score }, luck) => imps(score - (stopping[luck]?.score ?? 0))));
  const made = mean(outcomes.map(({ isMade }) => Number(isMade)));
  return { ...trial, gain: trial.gain + gain, made: trial.made + made };
}

/** Correcting one game to another is no try for more. */
function triesForMore(turn: Turn, hand: Holding): boolean {
  const { call } = turn.choose(hand);
  return isBid(call) && (levelOf(call) >= SLAM_LEVEL || !isFinal(turn, call));
}

const meetsThreshold = ({ goal, gain, made }: ContractTrial, count: number): boolean =>
  count >= FIRST_LOOK &&
  gain >= count * THRESHOLDS[goal].gain &&
  made >= count * THRESHOLDS[goal].made;

function choiceOf({ call, goal, made }: ContractTrial, count: number): Choice {
  const tenths = Math.min(9, Math.round((10 * made) / count));
  const reason =
    goal === "sacrifice"
      ? "On deals that fit the auction, bidding on costs less than defending, even if we are doubled."
      : `The points alone say to stop lower, but on deals that fit the auction this ${goal} should make about ${tenths} times in 10.`;
  return { call, rule: "Simulation", why: `Judgement. ${reason}` };
}

/** A contract that does clearly better than stopping where the rules would, or `null`. */
export function higherContract(
  turn: Turn,
  hand: Holding,
  chosen: Call,
  unseen: SimulationInputs,
): Choice | null {
  const { scene } = turn;
  const isStopping = chosen === "P" || isFinal(turn, chosen);
  const stop = isStopping && hasActed(callsBy(scene, PARTNER)) && contractAfter(scene, chosen);
  if (!stop) return null;
  let trials = candidateContractsOf(turn, hand, chosen, stop).map(
    (candidate): ContractTrial => ({ ...candidate, gain: 0, made: 0 }),
  );
  if (trials.length === 0) return null;

  const reply = chosen === "P" ? null : unseen.partnersTurn(chosen);
  let count = 0;
  for (const layout of unseen.layouts()) {
    // A partner who would go on from our game needs no push, so such layouts argue for nothing.
    const goesOn = reply !== null && triesForMore(reply, layout[partnerOf(scene.seat)]);
    const stopping = outcomesOf(scene, stop, layout);
    trials = trials.map((trial) => {
      const outcomes = outcomesOf(scene, trial.contract, layout, trial.goal === "sacrifice");
      return tally(trial, outcomes, goesOn ? outcomes : stopping);
    });
    count += 1;
    if (count >= FIRST_LOOK) trials = trials.filter(({ gain }) => gain > 0);
    if (trials.length === 0 || count === LAYOUTS) break;
  }
  const [best] = trials
    .filter((trial) => meetsThreshold(trial, count))
    .sort((a, b) => b.gain - a.gain);
  return best ? choiceOf(best, count) : null;
}
