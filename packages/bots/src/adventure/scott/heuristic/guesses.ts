// Guesses at what matters in a game. They steer the search for a win, and no proof rests on them.

import type { ScottTables } from "@parlor/core/adventure";
import { SCOTT_PLACE, type ScottAction, type ScottTest } from "@parlor/core/adventure/internal";
import { actionsAt, CERTAIN, chainOf, does, movesPlayer } from "../actions.ts";

const itemsTested = (actions: readonly ScottAction[], tests: readonly ScottTest[]): number[] =>
  actions
    .flatMap(({ conditions }) => conditions)
    .flatMap(({ test, argument }) => (tests.includes(test) ? argument : []));

/** Items that it may matter to be rid of: an action asks for that, or an occurrence punishes them. */
export function itemsToBeRidOf(tables: ScottTables): Set<number> {
  const conditions = tables.actions.flatMap((action) => action.conditions);
  if (conditions.some(({ test }) => /laden/i.test(test))) return new Set(tables.items.keys());
  const occurrences = actionsAt(tables, tables.actionsByVerb[0] ?? []);
  return new Set([
    ...itemsTested(tables.actions, ["notCarried", "notPresent", "here"]),
    ...itemsTested(occurrences, ["carried", "present"]),
  ]);
}

/** Items that can be put down anywhere and then take the player somewhere, as a boat can. */
export function vehicleItems(tables: ScottTables): Set<number> {
  const rides = tables.actions.filter(
    ({ verb, effects }) =>
      verb !== 0 && effects.some((effect) => movesPlayer(effect) && effect.deed !== "die"),
  );
  return new Set(itemsTested(rides, ["here"]).filter((item) => tables.items[item]?.autoKey));
}

/** Items whose absence brings a death or an ending. */
export function protectiveItems(tables: ScottTables): number[] {
  const isFatal = (action: ScottAction): boolean => does(action, "die") || does(action, "end");
  const traps = tables.actions.filter((_, at) =>
    actionsAt(tables, chainOf(tables, at)).some(isFatal),
  );
  return [...new Set(itemsTested(traps, ["notCarried", "notPresent"]))];
}

/** Things to carry that have first to be made or found. */
export const hiddenItems = ({ items }: ScottTables): number[] =>
  items.flatMap(({ start, autoKey }, item) =>
    start === SCOTT_PLACE.nowhere && autoKey !== null ? item : [],
  );

/** Flags that are cleared every turn, and so only link actions that happen in one room. */
export function perTurnFlags(tables: ScottTables): Set<number> {
  const perTurn = new Set<number>();
  for (const { noun, conditions, effects } of actionsAt(tables, tables.actionsByVerb[0] ?? [])) {
    const isEveryTurn = noun >= CERTAIN && conditions.length === 0;
    for (const { deed, first } of effects) {
      if (deed === "clearFlag" && isEveryTurn) perTurn.add(first);
      if (deed === "setFlag") perTurn.delete(first);
    }
  }
  return perTurn;
}
