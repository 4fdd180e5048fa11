import { RelaxedPlanner } from "../../search/relaxed-plan.ts";
import { does } from "../actions.ts";
import type { ScottMachine } from "../machine.ts";
import { canBeRelaxed, RelaxedRules } from "./relaxed-rules.ts";

/** Its `false` is a proof that a position cannot be won. */
export type Hope = (cells: Int32Array) => boolean;

function winNode(relaxed: RelaxedRules, { tables, goal }: ScottMachine): number {
  const { facts } = relaxed;
  const { relaxedGraph } = facts;
  const stored = relaxedGraph.add({
    needs: Math.max(1, tables.treasuresNeeded),
    inputs: tables.items.flatMap(({ isTreasure }, item) =>
      isTreasure ? facts.at(item, tables.treasureRoom) : [],
    ),
  });
  const byActions = tables.actions.flatMap((action, at) => {
    const says = action.effects.some(
      ({ deed, first }) => deed === "message" && goal.messages.includes(first),
    );
    if (says || goal.endings.includes(at)) return relaxed.fired(at);
    return does(action, "score") ? relaxedGraph.all([stored, relaxed.fired(at)]) : [];
  });
  return relaxedGraph.any([...byActions, ...goal.rooms.map((room) => relaxed.inRoom(room))]);
}

export function hopeOf(machine: ScottMachine): Hope {
  const { tables, moves } = machine;
  if (!canBeRelaxed(tables, moves)) return () => true;
  const occurrences = tables.actionsByVerb[0] ?? [];
  const relaxed = new RelaxedRules(tables, {
    moves,
    occurrences,
    canFire: () => true,
    canGet: () => true,
  });
  const win = winNode(relaxed, machine);
  relaxed.facts.connect();
  const planner = new RelaxedPlanner(relaxed.facts.relaxedGraph.nodes, [win]);
  return (cells) => {
    const status = machine.status(cells);
    return status === "won" || (status !== "over" && planner.run(cells, win));
  };
}
