import { type BySeat, bySeat, type Seat } from "./candidate.ts";
import type { StateCode } from "./geography.ts";
import { type Leans, leaderOf, STEP } from "./leans.ts";
import { ALL_STATES, STATES } from "./states.ts";

/** One for each of 435 representatives and 100 senators, and three for DC. */
export const ELECTORS = 538;
/** A bare majority of the electoral college. */
export const ELECTORS_TO_WIN = 270;

/**
 * Maine and Nebraska give an elector to each district. Ours lean a step to either side of their
 * state, so that a close state splits. Which goes which way is made up.
 */
const DISTRICTS: Partial<Record<StateCode, readonly number[]>> = {
  ME: [STEP, -STEP],
  NE: [-STEP, 0, STEP],
};

/** Each unit of lean is worth this share of a state's people, up to a landslide. */
const SHARE_PER_LEAN = 0.02;
const LANDSLIDE = 0.3;

export interface Result {
  readonly winner: Seat;
  readonly electors: BySeat<number>;
  /** The game pretends that everyone votes. */
  readonly votes: BySeat<number>;
  /** Each state's delegation in the House, after a tie at 269; otherwise `null`. */
  readonly house: BySeat<number> | null;
  /** The other candidate had more votes. */
  readonly isUpset: boolean;
}

/** Who wins each district; empty where the winner takes all. */
export const districtWinners = (code: StateCode, lean: number): Seat[] =>
  (DISTRICTS[code] ?? []).map((offset) => leaderOf(lean + offset));

export function electorsFrom(code: StateCode, lean: number, seat: Seat): number {
  const { electors } = STATES[code];
  const isWon = leaderOf(lean) === seat;
  if (!DISTRICTS[code]) return isWon ? electors : 0;
  const districts = districtWinners(code, lean);
  return (
    (isWon ? electors - districts.length : 0) + districts.filter((winner) => winner === seat).length
  );
}

export function votesFrom(code: StateCode, lean: number, seat: Seat): number {
  const { population } = STATES[code];
  const leaders = Math.round(
    population * (0.5 + Math.min(LANDSLIDE, Math.abs(lean) * SHARE_PER_LEAN)),
  );
  return leaderOf(lean) === seat ? leaders : population - leaders;
}

const total = (leans: Leans, count: typeof electorsFrom): BySeat<number> =>
  bySeat((seat) => ALL_STATES.reduce((sum, { code }) => sum + count(code, leans[code], seat), 0));

export const electorsOf = (leans: Leans): BySeat<number> => total(leans, electorsFrom);

export const votesOf = (leans: Leans): BySeat<number> => total(leans, votesFrom);

/** DC has electors but no House delegation, so it cannot break a tie. */
const delegationsOf = (leans: Leans): BySeat<number> =>
  total(leans, (code, lean, seat) => Number(code !== "DC" && leaderOf(lean) === seat));

function aheadIn({ first, second }: BySeat<number>): Seat | null {
  if (first === second) return null;
  return first > second ? "first" : "second";
}

/** The real House votes again and again until someone has 26. Ours lets the people break 25 to 25. */
export function resultOf(leans: Leans): Result {
  const electors = electorsOf(leans);
  const votes = votesOf(leans);
  const house = aheadIn(electors) ? null : delegationsOf(leans);
  // The population is odd, so the votes are never tied.
  const mostVoted = aheadIn(votes) ?? "first";
  const winner = aheadIn(house ?? electors) ?? mostVoted;
  return { winner, electors, votes, house, isUpset: winner !== mostVoted };
}
