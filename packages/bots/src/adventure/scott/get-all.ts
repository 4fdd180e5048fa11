import type { ScottTables } from "@parlor/core/adventure";
import { type Luck, SCOTT_FLAG, SCOTT_VERB } from "@parlor/core/adventure/internal";
import { isIdle, occurrencesOf } from "./actions.ts";
import type { ScottGoal } from "./goal.ts";
import { movesOf } from "./moves.ts";

/** Whether each item is got and dropped by its own word, with no action to step in. */
function isCarryingPlain(tables: ScottTables): boolean {
  const portable = tables.items.filter(({ autoKey }) => autoKey !== null);
  const plain = movesOf(tables).filter(({ actions }) => actions.length === 0);
  return [SCOTT_VERB.get, SCOTT_VERB.drop].every((verb) => {
    const moved = plain.flatMap(({ command, items }) => (command.verb === verb ? items : []));
    return new Set(moved).size === portable.length;
  });
}

function doesTimeMatter(tables: ScottTables, goal: ScottGoal, luck: Luck): boolean {
  const isLightOutNoticed = tables.actions
    .flatMap(({ conditions }) => conditions)
    .some(({ test, argument }) => /flag/i.test(test) && argument === SCOTT_FLAG.lightOut);
  const occurrences = occurrencesOf(tables, luck);
  return isLightOutNoticed || occurrences.some((head) => !isIdle(tables, head, goal.messages));
}

/**
 * Whether GET ALL or DROP ALL might do what no run of single commands can, by passing a guard or
 * saving turns. The search leaves them out, so its proofs then hold only for play without them.
 */
export const canAllMatter = (tables: ScottTables, goal: ScottGoal, luck: Luck): boolean =>
  !isCarryingPlain(tables) || doesTimeMatter(tables, goal, luck);
