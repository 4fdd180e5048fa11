import type { ScottTables } from "@parlor/core/adventure";
import { SCOTT_FLAG, SCOTT_VERB } from "@parlor/core/adventure/internal";
import { isIdle, occurrencesOf } from "./actions.ts";
import type { ScottGoal } from "./goal/goal.ts";
import { headOf, keyOf, moveOf, movesOf, type ScottSearchMove } from "./moves.ts";

/** Whether each item is got and dropped by its own word, with no action to step in. */
function isCarryingPlain(tables: ScottTables): boolean {
  const portable = tables.items.filter(({ autoKey }) => autoKey !== null);
  const plain = movesOf(tables).filter(({ actions }) => actions.length === 0);
  return [SCOTT_VERB.get, SCOTT_VERB.drop].every((verb) => {
    const moved = plain.flatMap(({ command, items }) => (command.verb === verb ? items : []));
    return new Set(moved).size === portable.length;
  });
}

function doesTimeMatter(tables: ScottTables, goal: ScottGoal): boolean {
  const isLightOutNoticed = tables.actions
    .flatMap(({ conditions }) => conditions)
    .some(({ test, argument }) => /flag/i.test(test) && argument === SCOTT_FLAG.lightOut);
  const occurrences = occurrencesOf(tables, "random");
  return isLightOutNoticed || occurrences.some((head) => !isIdle(tables, head, goal.messages));
}

/** Whether GET ALL or DROP ALL might do what no run of single commands can: pass a guard, or save turns. */
export const canAllMatter = (tables: ScottTables, goal: ScottGoal): boolean =>
  !isCarryingPlain(tables) || doesTimeMatter(tables, goal);

/** GET ALL and DROP ALL, where they can matter. */
export function allMovesOf(tables: ScottTables, goal: ScottGoal): ScottSearchMove[] {
  if (!canAllMatter(tables, goal)) return [];
  const noun = headOf(tables.nouns, keyOf(tables, "all"));
  const verbs = new Set(movesOf(tables).map(({ command }) => command.verb));
  return [SCOTT_VERB.get, SCOTT_VERB.drop]
    .filter((verb) => verbs.has(verb))
    .map((verb) => {
      const whole = moveOf(tables, verb, noun);
      const parts = tables.items.flatMap(({ autoKey, autoNoun }, item) =>
        autoKey === null ? [] : { ...moveOf(tables, verb, autoNoun), items: [item] },
      );
      return { ...whole, command: { ...whole.command, typed: "all" }, items: [], parts };
    });
}
