import {
  ELECTORS,
  type ElectionView,
  STATE_CODES,
  STATES,
  type StateCode,
} from "@parlor/core/election";
import {
  CARDS_A_TURN,
  type Leans,
  type Nudges,
  STEP,
  signOf,
} from "@parlor/core/election/internal";
import { statesMovedBy } from "./states-moved.ts";

/** The variance that one unseen card adds to a small state's lean. Tuned by play. */
const DRIFT_PER_CARD = 0.5;
/** Candidates fight over big states, so one with this many electors drifts twice as much. */
const BATTLEGROUND = 20;
/** Stretches the logistic curve to match the normal distribution. */
const LOGISTIC_SCALE = 1.7;
/** Keeps a map where every state is settled from dividing by zero. */
const LEAST_VARIANCE = 1;

/** The electors that a seat can expect on election day. */
export interface ElectorForecast {
  readonly electors: number;
  readonly variance: number;
}

/** The rival's cards this week, and both candidates' in the weeks after. */
const unseenCards = ({ rules, turnsLeft }: ElectionView): number =>
  CARDS_A_TURN[rules] * (2 * turnsLeft - 1);

const chanceOfStayingAhead = (lead: number, variance: number): number =>
  1 / (1 + Math.exp((-LOGISTIC_SCALE * lead) / Math.sqrt(variance)));

/** Maine and Nebraska are taken whole: a district is too small to change a choice. */
export function forecastState(view: ElectionView, code: StateCode, lean: number): ElectorForecast {
  const { electors } = STATES[code];
  const drift = unseenCards(view) * DRIFT_PER_CARD * (1 + electors / BATTLEGROUND);
  const chance = chanceOfStayingAhead(signOf(view.seat) * lean, drift);
  return { electors: electors * chance, variance: electors * electors * chance * (1 - chance) };
}

export function forecastOf(view: ElectionView): ElectorForecast {
  let electors = 0;
  let variance = 0;
  for (const code of STATE_CODES) {
    const state = forecastState(view, code, view.leans[code]);
    electors += state.electors;
    variance += state.variance;
  }
  return { electors, variance };
}

/** Brings the forecast for `leans` up to date, looking again only at the states that move. */
export function revised(
  view: ElectionView,
  forecast: ElectorForecast,
  leans: Leans,
  nudges: Nudges,
): ElectorForecast {
  let { electors, variance } = forecast;
  for (const code of statesMovedBy(nudges)) {
    const steps = nudges[code] ?? 0;
    const before = forecastState(view, code, leans[code]);
    const after = forecastState(view, code, leans[code] + STEP * signOf(view.seat) * steps);
    electors += after.electors - before.electors;
    variance += after.variance - before.variance;
  }
  return { electors, variance };
}

/**
 * The expected lead in standard deviations. It rises with the chance of reaching 270 and, unlike
 * that chance, still tells moves apart in a landslide.
 */
export const expectedLeadOf = ({ electors, variance }: ElectorForecast): number =>
  (electors - ELECTORS / 2) / Math.sqrt(Math.max(LEAST_VARIANCE, variance));
