import { SCOTT_PLACE, type ScottAction } from "@parlor/core/adventure/internal";
import { type RelaxedPlan, RelaxedPlanner } from "../../search/relaxed-plan.ts";
import { does } from "../actions.ts";
import type { ScottMachine } from "../machine.ts";
import { hiddenItems, perTurnFlags, protectiveItems } from "./guesses.ts";
import { canBeRelaxed, RelaxedRules } from "./relaxed-rules.ts";

/** A rough way to win from a position, or `null` if it sees none. */
export type Heuristic = (cells: Int32Array) => RelaxedPlan | null;

export interface Heuristics {
  /** Its `null` is a proof that there is no way at all. */
  readonly direct: Heuristic;
  /** A guess that takes in side trips, for games where a timer or a trap hides what a win needs. */
  readonly exploring: Heuristic;
}

/** Or else shutting a room for good would look like progress. */
const STEPS_FOR_LOST_CHANCE = 16;
const EMPTY_PLAN: RelaxedPlan = { steps: 0, wanted: [], relied: [] };

function winNode(relaxed: RelaxedRules, { tables, goal, isGoalUnstated }: ScottMachine): number {
  const { facts } = relaxed;
  const { relaxedGraph } = facts;
  const anyFired = (isWanted: (action: ScottAction) => boolean): number =>
    relaxedGraph.any(
      tables.actions.flatMap((action, at) => (isWanted(action) ? relaxed.fired(at) : [])),
    );
  const stored = relaxedGraph.add({
    needs: Math.max(1, tables.treasuresNeeded),
    inputs: tables.items.flatMap(({ isTreasure }, item) =>
      isTreasure ? facts.at(item, tables.treasureRoom) : [],
    ),
  });
  return relaxedGraph.any([
    relaxedGraph.all([stored, anyFired((action) => does(action, "score"))]),
    anyFired(({ effects }) =>
      effects.some(({ deed, first }) => deed === "message" && goal.messages.includes(first)),
    ),
    anyFired((action) => isGoalUnstated && does(action, "end")),
    ...goal.rooms.map((room) => relaxed.inRoom(room)),
  ]);
}

function relax(machine: ScottMachine, perTurn?: ReadonlySet<number>): RelaxedRules {
  const { tables, moves } = machine;
  const occurrences = tables.actionsByVerb[0] ?? [];
  const possible = { moves, occurrences, canFire: () => true, canGet: () => true };
  return new RelaxedRules(tables, possible, perTurn);
}

function directHeuristic(machine: ScottMachine): Heuristic {
  const relaxed = relax(machine);
  const win = winNode(relaxed, machine);
  relaxed.facts.connect();
  const planner = new RelaxedPlanner(relaxed.facts.relaxedGraph.nodes, [win]);
  return (cells) => {
    const status = machine.status(cells);
    if (status === "won") return EMPTY_PLAN;
    return status !== "over" && planner.run(cells, win) ? planner.relaxedPlan([win]) : null;
  };
}

function exploringHeuristic(machine: ScottMachine): Heuristic {
  const { tables } = machine;
  const relaxed = relax(machine, perTurnFlags(tables));
  const { facts } = relaxed;
  const win = winNode(relaxed, machine);
  const chances = [
    ...tables.rooms.map((_, room) => relaxed.inRoom(room)).slice(1),
    ...protectiveItems(tables).map((item) => facts.at(item, SCOTT_PLACE.carried)),
  ];
  const finds = hiddenItems(tables).map((item) => facts.at(item, SCOTT_PLACE.nowhere, false));
  const goals = [win, ...chances, ...finds];
  facts.connect();
  const planner = new RelaxedPlanner(facts.relaxedGraph.nodes, goals);
  return (cells) => {
    planner.run(cells);
    if (!planner.isReached(win)) return null;
    const whole = planner.relaxedPlan(goals.filter((node) => planner.isReached(node)));
    const lost = chances.filter((node) => !planner.isReached(node));
    const forfeit = STEPS_FOR_LOST_CHANCE * lost.length;
    return { ...whole, steps: whole.steps + planner.relaxedPlan([win]).steps + forfeit };
  };
}

export function heuristicsOf(machine: ScottMachine): Heuristics {
  if (!canBeRelaxed(machine.tables, machine.moves)) {
    return { direct: () => EMPTY_PLAN, exploring: () => EMPTY_PLAN };
  }
  let exploring: Heuristic | undefined;
  return {
    direct: directHeuristic(machine),
    exploring(cells) {
      exploring ??= exploringHeuristic(machine);
      return exploring(cells);
    },
  };
}
