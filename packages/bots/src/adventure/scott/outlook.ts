import type { ScottAction } from "@parlor/core/adventure";
import { Forecast, type Sketch } from "../search/forecast.ts";
import { does } from "./actions.ts";
import type { ScottMachine } from "./machine.ts";
import { canBeWired, Wiring } from "./wiring.ts";

/** A rough way to win from a position. `null` is a proof that there is no way at all. */
export type Outlook = (cells: Int32Array) => Sketch | null;

const NO_IDEA: Sketch = { steps: 0, wanted: [], relied: [] };

function winGate(wiring: Wiring, { tables, goal, isGoalUnstated }: ScottMachine): number {
  const { facts } = wiring;
  const { circuit } = facts;
  const anyFired = (isWanted: (action: ScottAction) => boolean): number =>
    circuit.any(tables.actions.flatMap((action, at) => (isWanted(action) ? wiring.fired(at) : [])));
  const stored = circuit.add({
    needs: Math.max(1, tables.treasuresNeeded),
    inputs: tables.items.flatMap(({ isTreasure }, item) =>
      isTreasure ? facts.at(item, tables.treasureRoom) : [],
    ),
  });
  return circuit.any([
    circuit.all([stored, anyFired((action) => does(action, "score"))]),
    anyFired(({ effects }) =>
      effects.some(({ deed, first }) => deed === "message" && goal.messages.includes(first)),
    ),
    anyFired((action) => isGoalUnstated && does(action, "end")),
    ...goal.rooms.map((room) => wiring.inRoom(room)),
  ]);
}

export function outlookOf(machine: ScottMachine): Outlook {
  const { tables, moves } = machine;
  if (!canBeWired(tables, moves)) return () => NO_IDEA;
  const occurrences = tables.actionsByVerb[0] ?? [];
  const wiring = new Wiring(tables, {
    moves,
    occurrences,
    canFire: () => true,
    canGet: () => true,
  });
  const win = winGate(wiring, machine);
  wiring.facts.connect();
  const forecast = new Forecast(wiring.facts.circuit.gates, [win]);
  return (cells) => {
    const standing = machine.standing(cells);
    if (standing === "won") return NO_IDEA;
    return standing !== "over" && forecast.run(cells, win) ? forecast.sketch(win) : null;
  };
}
