import {
  type CallFit,
  fitCalls,
  fittingDealer,
  type Knowledge,
} from "@parlor/bots/bridge/internal";
import { type Dice, ok, pickUp, type Result, seeded, unwrap } from "@parlor/core";
import type { Deal } from "@parlor/core/bridge";
import { HAND_SIZE } from "@parlor/core/bridge/internal";
import { parseDealerScript } from "@parlor/parsers/bridge";
import { type Condition, conditionOf, ScriptFault } from "@parlor/parsers/bridge/internal";
import { createSolver, type Solver } from "@parlor/solver";
import { turnAfter } from "../robots/meanings.ts";
import { clashWithHand, explainMisfit } from "./misfit.ts";
import { fault, type Question, type SimulationFault } from "./questions/question.ts";

/** Layouts are dealt and solved so many at a time. Each batch has its own stream of chance. */
export const BATCH_SIZE = 10;

/** What is settled before the first layout is dealt. */
export interface Plan {
  readonly fits: readonly CallFit[];
  /** Declarer's tricks for each choice, on the real deal. */
  readonly realTricks: readonly number[] | null;
}

export interface SolvedLayout {
  readonly deal: Deal;
  /** Declarer's, for each choice. */
  readonly tricks: readonly number[];
}

export type Attempt<Value> = Result<Value, SimulationFault>;

function readCondition(where: string | null): Attempt<Condition | null> {
  if (where === null) return ok(null);
  const script = parseDealerScript(where);
  if (!script.ok) return fault("where", `${script.error.message} (column ${script.error.column})`);
  const condition = conditionOf(script.value);
  return condition.ok ? condition : fault("where", condition.error);
}

const knowledgeOf = (question: Question, condition: Condition | null): Knowledge => ({
  turn: turnAfter(question),
  seat: question.seat,
  hand: question.hand,
  condition,
  hasSilentOpponents: question.hasSilentOpponents,
  wasPlayed: question.deal !== null,
});

/** A condition can go wrong on any layout, as by dividing by zero. */
function catchingFaults<Value>(work: () => Attempt<Value>): Attempt<Value> {
  try {
    return work();
  } catch (error) {
    if (error instanceof ScriptFault) return fault("where", error.message);
    throw error;
  }
}

/** Does the slow part of the work, on whichever thread it is made. One serves one question. */
export class Simulator {
  /** It is kept, since similar layouts share work. */
  readonly #solver: Solver = createSolver();
  #deal: ((dice: Dice) => Deal | null) | undefined;

  plan(question: Question): Attempt<Plan> {
    const condition = readCondition(question.where);
    if (!condition.ok) return condition;
    const clash = condition.value && clashWithHand(condition.value, question);
    if (clash) return fault("where", clash);
    return catchingFaults(() => {
      const fits = fitCalls(knowledgeOf(question, condition.value));
      if (!fits.ok) return fault(null, explainMisfit(fits.error, question));
      return ok({
        fits: fits.value,
        realTricks: question.deal && this.#solve(question, question.deal),
      });
    });
  }

  /** Batches are numbered from 0. Each comes out the same whoever works on it, and whenever. */
  batch(question: Question, { fits }: Plan, number: number): Attempt<SolvedLayout[]> {
    const { seed, layouts, where } = question;
    const dice = pickUp(seeded(`${seed} batch ${number}`));
    const size = Math.min(BATCH_SIZE, layouts - number * BATCH_SIZE);
    return catchingFaults(() => {
      this.#deal ??= fittingDealer(knowledgeOf(question, unwrap(readCondition(where))), fits);
      const solved: SolvedLayout[] = [];
      while (solved.length < size) {
        const deal = this.#deal(dice);
        if (!deal) return fault(null, "the layouts that fit are too rare to deal");
        solved.push({ deal, tricks: this.#solve(question, deal) });
      }
      return ok(solved);
    });
  }

  #solve({ kind, choices, seat }: Question, hands: Deal): number[] {
    const contracts = choices.map(({ contract }) => contract);
    const [first] = contracts;
    if (kind === "leads" && first && first !== "Pass") {
      const position = { hands, strain: first.strain, trick: { leader: seat, cards: [] } };
      // The cards come in the pack's order, as the choices do.
      return unwrap(this.#solver.cardValues(position)).map(({ tricks }) => HAND_SIZE - tricks);
    }
    const known = new Map<string, number>();
    return contracts.map((contract) => {
      if (contract === "Pass") return 0;
      const key = `${contract.strain} ${contract.declarer}`;
      const tricks = known.get(key) ?? unwrap(this.#solver.tricks(hands, contract));
      known.set(key, tricks);
      return tricks;
    });
  }
}
