import {
  type Bid,
  type Call,
  type Contract,
  contractOf,
  isBid,
  legalCalls,
  levelOf,
  type Strain,
  sideOf,
  strainOf,
} from "@parlor/core/bridge";
import {
  callsBy,
  GAME_LEVELS,
  hasActed,
  hasPreEmpted,
  isGame,
  ourCalls,
  PARTNER,
  partnersPicture,
  SELF,
} from "../auction-facts.ts";
import type { Holding } from "../holding.ts";
import { ANYTHING, lengthIn, strengthIn } from "../picture.ts";
import type { Scene, Turn } from "../types.ts";

export type ContractGoal = "game" | "slam" | "grand slam" | "sacrifice";

/** A contract that might do better than the one that the rules would stop in. */
export interface CandidateContract {
  readonly call: Bid;
  readonly contract: Contract;
  readonly goal: ContractGoal;
}

export const SLAM_LEVEL = 6;
const GRAND_LEVEL = 7;
/** The trumps that a side must know it holds to sacrifice. */
const SACRIFICE_FIT = 8;

/** The contract if everyone passes this call. */
export function contractAfter({ auction }: Scene, call: Call): Contract | null {
  const contract = contractOf({ ...auction, calls: [...auction.calls, call, "P", "P", "P"] });
  return contract === "Pass" ? null : contract;
}

/** Whether partner will take a call to mean "let us play here". */
export function isFinal(turn: Turn, call: Call): boolean {
  if (!isBid(call) || !isGame(call)) return false;
  const { isArtificial, force } = turn.meaningOf(call);
  return !isArtificial && (force === null || force === "signoff");
}

function isSacrifice(scene: Scene, hand: Holding, bid: Bid, stop: Contract): boolean {
  const strain = strainOf(bid);
  if (strain === "NT" || sideOf(stop.declarer) === sideOf(scene.seat)) return false;
  const fit = hand.lengths[strain] + lengthIn(partnersPicture(scene), strain).min;
  return stop.level >= GAME_LEVELS[stop.strain] && fit >= SACRIFICE_FIT;
}

/** A reply tells of aces and nothing else, where an ask for kings promises strength too. */
const hasHeardAces = (scene: Scene): boolean =>
  callsBy(scene, PARTNER).some(
    ({ isArtificial, picture }) => isArtificial && picture.has("aces") && !picture.has("strength"),
  );

/** A slam is not bid over the head of a partner who has called once and may have any strength. */
function mayLeap(scene: Scene, chosen: Call): boolean {
  const isLimited = strengthIn(partnersPicture(scene)).max < ANYTHING.max;
  const bids = callsBy(scene, PARTNER).filter(({ call }) => call !== "P");
  return hasActed(callsBy(scene, SELF)) && (chosen === "P" || isLimited || bids.length > 1);
}

/** The choice among games is the system's, so a game is tried only in place of a pass. */
function goalsOf(
  scene: Scene,
  hand: Holding,
  bid: Bid,
  chosen: Call,
  stop: Contract,
): ContractGoal[] {
  const level = levelOf(bid);
  // Only the partner who asked for aces may choose a grand slam.
  if (level === GRAND_LEVEL) return hasHeardAces(scene) ? ["grand slam"] : [];
  if (level === SLAM_LEVEL)
    return stop.level < SLAM_LEVEL && mayLeap(scene, chosen) ? ["slam"] : [];
  // Having pre-empted, a player leaves games and sacrifices to partner.
  if (chosen !== "P" || hasPreEmpted(scene)) return [];
  const games: ContractGoal[] = level === GAME_LEVELS[strainOf(bid)] ? ["game"] : [];
  return isSacrifice(scene, hand, bid, stop) ? [...games, "sacrifice"] : games;
}

/** In notrump, a suit that we have bid, or a very long one. */
export function candidateContractsOf(
  turn: Turn,
  hand: Holding,
  chosen: Call,
  stop: Contract,
): CandidateContract[] {
  const { scene } = turn;
  const named = ourCalls(scene).flatMap(({ call, isArtificial, agrees }) =>
    isBid(call) && !isArtificial ? strainOf(call) : (agrees ?? []),
  );
  const isPlayable = (strain: Strain): boolean =>
    strain === "NT" ||
    named.includes(strain) ||
    hand.lengths[strain] >= 6 ||
    lengthIn(partnersPicture(scene), strain).min >= 5;
  return legalCalls(scene.auction)
    .filter(isBid)
    .filter((bid) => bid !== chosen && isPlayable(strainOf(bid)))
    .flatMap((call) => {
      const goals = goalsOf(scene, hand, call, chosen, stop);
      const contract = goals.length > 0 && isFinal(turn, call) && contractAfter(scene, call);
      return contract ? goals.map((goal) => ({ call, contract, goal })) : [];
    });
}
