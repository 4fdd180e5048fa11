import type { ScottTables } from "@parlor/core/adventure";
import { SCOTT_LAMP, SCOTT_PLACE, startingScottCells } from "@parlor/core/adventure/internal";
import type { Unused } from "../search/findings.ts";
import { RelaxedPlanner } from "../search/relaxed-plan.ts";
import { chainOf, effectsOf, isIdle, itemCell, occurrencesOf } from "./actions.ts";
import type { ScottMachine } from "./machine.ts";
import { canBeRelaxed, type PossibleActions, RelaxedRules } from "./relaxed/relaxed-rules.ts";

const isBlank = (text: string): boolean => /^[\s.]*$/.test(text);

/** After a complete search, what never happened in it cannot; unless the search was blind to it. */
function seenInSearch(
  tables: ScottTables,
  machine: ScottMachine,
): Pick<PossibleActions, "canFire" | "canGet"> {
  const { fired, candidates, goal, ranges } = machine;
  const unplayed = new Set(
    tables.actions.flatMap(({ verb, noun }, head) => {
      const isSkipped = verb === 0 ? noun > 0 : candidates.idleFired[head] === 1;
      return isSkipped && isIdle(tables, head, goal.messages) ? chainOf(tables, head) : [];
    }),
  );
  const watched = new Set(ranges.map(({ cell }) => cell));
  return {
    canFire: (action) => fired[action] === 1 || unplayed.has(action),
    canGet: (item) => candidates.reached[item] === 1 || !watched.has(itemCell(item)),
  };
}

function meantToBeCarried(tables: ScottTables): (item: number) => boolean {
  const got = new Set(
    effectsOf(tables).flatMap(({ deed, first }) => {
      if (deed === "refillLamp") return SCOTT_LAMP;
      return deed === "get" || deed === "forceGet" ? first : [];
    }),
  );
  return (item) => got.has(item) || tables.items[item]?.autoKey !== null;
}

/** `isExplored` says that the machine has played every move in every state. */
export function unusedOf(
  tables: ScottTables,
  machine: ScottMachine,
  isExplored: boolean,
): Unused | null {
  const { moves, luck } = machine;
  if (!canBeRelaxed(tables, moves)) return null;
  const known =
    isExplored && !machine.goesOnAfterWin
      ? seenInSearch(tables, machine)
      : { canFire: () => true, canGet: () => true };
  const relaxed = new RelaxedRules(tables, {
    moves,
    occurrences: occurrencesOf(tables, luck),
    ...known,
  });
  const { facts } = relaxed;
  const rooms = tables.rooms.map((_, room) => relaxed.inRoom(room));
  const things = tables.items.map((_, item) => facts.at(item, SCOTT_PLACE.carried));
  const rules = tables.actions.map((_, action) => relaxed.fired(action));
  const awards = tables.items.map((_, item) => facts.at(item, tables.treasureRoom));
  facts.connect();
  const planner = new RelaxedPlanner(facts.relaxedGraph.nodes, [
    ...rooms,
    ...things,
    ...rules,
    ...awards,
  ]);
  planner.run(Int32Array.from(startingScottCells(tables)));

  const unreached = (nodes: readonly number[]): number[] =>
    nodes.flatMap((node, ordinal) => (planner.isReached(node) ? [] : ordinal));
  const isPortable = meantToBeCarried(tables);
  return {
    rooms: unreached(rooms).filter((room) => room > 0 && !isBlank(tables.rooms[room]?.text ?? "")),
    things: unreached(things).filter(
      (at) => isPortable(at) && !isBlank(tables.items[at]?.text ?? ""),
    ),
    rules: unreached(rules).filter((action) => tables.actions[action]?.effects.length !== 0),
    awards: unreached(awards).filter(
      (at) => tables.treasuresNeeded > 0 && tables.items[at]?.isTreasure,
    ),
  };
}
