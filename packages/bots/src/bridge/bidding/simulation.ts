import {
  type Bid,
  type Call,
  type Contract,
  contractOf,
  imps,
  isBid,
  legalCalls,
  levelOf,
  northSouthScore,
  partnerOf,
  type Strain,
  sideOf,
  strainOf,
  tricksNeeded,
} from "@parlor/core/bridge";
import {
  callsBy,
  GAME_LEVELS,
  hasActed,
  isGame,
  ourCalls,
  PARTNER,
  SELF,
  theirCalls,
} from "./facts.ts";
import type { Holding } from "./holding.ts";
import type { Layout } from "./layouts.ts";
import type { Choice, Scene, Turn } from "./scene.ts";
import { likelyTricks } from "./trick-estimate.ts";

// Rules count points, and miss the games and slams that shape and fit bring in. So before the
// bidding is left to stop, higher contracts are tried on layouts that agree with it.

const SLAM_LEVEL = 6;
const LAYOUTS = 40;
/** After so many, a contract that is behind is tried no more. Fewer prove nothing. */
const FIRST_LOOK = 10;
/** To overrule the system, a contract must gain so many IMPs a board, and make so often. */
const BARS = { game: { gain: 1.5, made: 0.45 }, slam: { gain: 2.5, made: 0.6 } } as const;

interface Prospect {
  readonly call: Bid;
  readonly contract: Contract;
  /** Totals over the layouts so far. */
  readonly gain: number;
  readonly made: number;
}

interface Outcome {
  /** Our side's. */
  readonly score: number;
  readonly isMade: boolean;
}

/** The contract if everyone passes this call. */
function contractAfter({ auction }: Scene, call: Call): Contract | null {
  const contract = contractOf({ ...auction, calls: [...auction.calls, call, "P", "P", "P"] });
  return contract === "Pass" ? null : contract;
}

/** Whether partner will take a call to mean "let us play here". */
function isFinal(turn: Turn, call: Call): boolean {
  if (!isBid(call) || !isGame(call)) return false;
  const { isArtificial, force } = turn.meaningOf(call);
  return !isArtificial && (force === null || force === "signoff");
}

/** In notrump, a suit that we have bid, or a very long one. The choice among games is the system's. */
function prospectsOf(turn: Turn, hand: Holding, chosen: Call): Prospect[] {
  const { scene } = turn;
  const named = ourCalls(scene).flatMap(({ call, isArtificial }) =>
    isBid(call) && !isArtificial ? strainOf(call) : [],
  );
  const isPlayable = (strain: Strain): boolean =>
    strain === "NT" || named.includes(strain) || hand.lengths[strain] >= 6;
  const isInReach = (bid: Bid): boolean =>
    levelOf(bid) === SLAM_LEVEL
      ? hasActed(callsBy(scene, SELF))
      : chosen === "P" && levelOf(bid) === GAME_LEVELS[strainOf(bid)];
  return legalCalls(scene.auction)
    .filter(isBid)
    .filter((bid) => isInReach(bid) && isPlayable(strainOf(bid)) && isFinal(turn, bid))
    .flatMap((call) => {
      const contract = contractAfter(scene, call);
      return contract ? [{ call, contract, gain: 0, made: 0 }] : [];
    });
}

/** From our worst luck to our best. Opponents who have bid will double us when we go two down. */
function outcomesOf(scene: Scene, contract: Contract, layout: Layout): Outcome[] {
  const { declarer, strain } = contract;
  const isOurs = sideOf(declarer) === sideOf(scene.seat);
  const mayBeDoubled = isOurs && contract.doubling === "" && hasActed(theirCalls(scene));
  const hands = [layout[declarer], layout[partnerOf(declarer)]] as const;
  const outcomes = likelyTricks(hands, strain).map((tricks): Outcome => {
    const short = tricksNeeded(contract) - tricks;
    const doubling = mayBeDoubled && short >= 2 ? "X" : contract.doubling;
    const score = northSouthScore(
      { contract: { ...contract, doubling }, tricks },
      scene.vulnerable,
    );
    return { score: sideOf(scene.seat) === "NS" ? score : -score, isMade: short <= 0 };
  });
  return isOurs ? outcomes : outcomes.toReversed();
}

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

function tally(
  prospect: Prospect,
  outcomes: readonly Outcome[],
  stopping: readonly Outcome[],
): Prospect {
  const gain = mean(outcomes.map(({ score }, luck) => imps(score - (stopping[luck]?.score ?? 0))));
  const made = mean(outcomes.map(({ isMade }) => Number(isMade)));
  return { ...prospect, gain: prospect.gain + gain, made: prospect.made + made };
}

function clearsBar({ contract, gain, made }: Prospect, count: number): boolean {
  const bar = contract.level === SLAM_LEVEL ? BARS.slam : BARS.game;
  return count >= FIRST_LOOK && gain >= count * bar.gain && made >= count * bar.made;
}

function choiceOf({ call, contract, made }: Prospect, count: number): Choice {
  const goal = contract.level === SLAM_LEVEL ? "slam" : "game";
  const tenths = Math.min(9, Math.round((10 * made) / count));
  const prospect = `this ${goal} should make about ${tenths} times in 10`;
  return {
    call,
    rule: "Simulation",
    why: `Judgement. The points alone say to stop lower, but on deals that fit the auction ${prospect}.`,
  };
}

/** A game or slam that does clearly better than stopping where the rules would, or `null`. */
export function higherContract(
  turn: Turn,
  hand: Holding,
  chosen: Call,
  layouts: Iterable<Layout>,
): Choice | null {
  const { scene } = turn;
  const isStopping = chosen === "P" || isFinal(turn, chosen);
  const stop = isStopping && hasActed(callsBy(scene, PARTNER)) && contractAfter(scene, chosen);
  let prospects = stop && stop.level < SLAM_LEVEL ? prospectsOf(turn, hand, chosen) : [];
  if (!stop || prospects.length === 0) return null;

  let count = 0;
  for (const layout of layouts) {
    const stopping = outcomesOf(scene, stop, layout);
    prospects = prospects.map((one) =>
      tally(one, outcomesOf(scene, one.contract, layout), stopping),
    );
    count += 1;
    if (count >= FIRST_LOOK) prospects = prospects.filter(({ gain }) => gain > 0);
    if (prospects.length === 0 || count === LAYOUTS) break;
  }
  const [best] = prospects.filter((one) => clearsBar(one, count)).sort((a, b) => b.gain - a.gain);
  return best ? choiceOf(best, count) : null;
}
