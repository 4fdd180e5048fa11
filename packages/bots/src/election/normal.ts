import type { Advice, Decision } from "@parlor/core";
import { ELECTORS, type Election, type ElectionView, STATES } from "@parlor/core/election";
import {
  electorsFrom,
  mayStop,
  type Nudges,
  nudgesOf,
  picksFor,
  STEP,
  signOf,
} from "@parlor/core/election/internal";
import { bestOf, type CardPick, KEEP_THE_REST, moveOf } from "./choice.ts";
import { statesMovedBy } from "./states-moved.ts";

/** Small enough that no amount of pushing outweighs one elector won. */
const TIE_BREAK = 1 / (100 * ELECTORS);

interface GreedyPlay extends CardPick {
  /** Electors won at once, less any lost. */
  readonly gain: number;
  /** Steps, each counted once for every elector in its state. */
  readonly push: number;
}

function weigh({ leans, seat }: ElectionView, nudges: Nudges): Pick<GreedyPlay, "gain" | "push"> {
  let gain = 0;
  let push = 0;
  for (const code of statesMovedBy(nudges)) {
    const steps = nudges[code] ?? 0;
    const after = leans[code] + STEP * signOf(seat) * steps;
    gain += electorsFrom(code, after, seat) - electorsFrom(code, leans[code], seat);
    push += STATES[code].electors * steps;
  }
  return { gain, push };
}

const scoreOf = ({ gain, push }: GreedyPlay): number => gain + TIE_BREAK * push;

function explain({ gain }: GreedyPlay): string {
  if (gain <= 0) return "No card wins more electors right now. This one does the most for you.";
  const electors = gain === 1 ? "elector" : "electors";
  return `This card wins ${gain} more ${electors} right now. No other card wins more.`;
}

/** Takes the most electors that one card can win now, with no thought for keeping them. */
export function playGreedily(decision: Decision<Election>): Advice<Election> {
  const { view } = decision;
  const greedyPlays = view.hand.flatMap((card) =>
    picksFor(card).map((state): GreedyPlay => {
      const nudges = nudgesOf(card, state, view.leans, view.seat);
      return { card, state, ...weigh(view, nudges) };
    }),
  );
  const best = bestOf(greedyPlays, scoreOf);
  if (scoreOf(best) <= 0 && mayStop(decision.prompt)) return KEEP_THE_REST;
  return { move: moveOf(best), why: explain(best) };
}
