import { SCOTT_PLACE, type ScottAction } from "@parlor/core/adventure/internal";
import { Forecast, type Sketch } from "../search/forecast.ts";
import { does } from "./actions.ts";
import { charms, fleetingFlags, hiddenItems } from "./hunches.ts";
import type { ScottMachine } from "./machine.ts";
import { canBeWired, Wiring } from "./wiring.ts";

/** A rough way to win from a position, or `null` if it sees none. */
export type Outlook = (cells: Int32Array) => Sketch | null;

export interface Outlooks {
  /** Its `null` is a proof that there is no way at all. */
  readonly direct: Outlook;
  /** A guess that takes in side trips, for games where a timer or a trap hides what a win needs. */
  readonly curious: Outlook;
}

/** Or else shutting a room for good would look like progress. */
const STEPS_FOR_LOST_CHANCE = 16;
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

function wire(machine: ScottMachine, fleeting?: ReadonlySet<number>): Wiring {
  const { tables, moves } = machine;
  const occurrences = tables.actionsByVerb[0] ?? [];
  const repertoire = { moves, occurrences, canFire: () => true, canGet: () => true };
  return new Wiring(tables, repertoire, fleeting);
}

function directOutlook(machine: ScottMachine): Outlook {
  const wiring = wire(machine);
  const win = winGate(wiring, machine);
  wiring.facts.connect();
  const forecast = new Forecast(wiring.facts.circuit.gates, [win]);
  return (cells) => {
    const standing = machine.standing(cells);
    if (standing === "won") return NO_IDEA;
    return standing !== "over" && forecast.run(cells, win) ? forecast.sketch([win]) : null;
  };
}

function curiousOutlook(machine: ScottMachine): Outlook {
  const { tables } = machine;
  const wiring = wire(machine, fleetingFlags(tables));
  const { facts } = wiring;
  const win = winGate(wiring, machine);
  const chances = [
    ...tables.rooms.map((_, room) => wiring.inRoom(room)).slice(1),
    ...charms(tables).map((item) => facts.at(item, SCOTT_PLACE.carried)),
  ];
  const finds = hiddenItems(tables).map((item) => facts.at(item, SCOTT_PLACE.nowhere, false));
  const goals = [win, ...chances, ...finds];
  facts.connect();
  const forecast = new Forecast(facts.circuit.gates, goals);
  return (cells) => {
    forecast.run(cells);
    if (!forecast.hasOpened(win)) return null;
    const whole = forecast.sketch(goals.filter((gate) => forecast.hasOpened(gate)));
    const lost = chances.filter((gate) => !forecast.hasOpened(gate));
    const forfeit = STEPS_FOR_LOST_CHANCE * lost.length;
    return { ...whole, steps: whole.steps + forecast.sketch([win]).steps + forfeit };
  };
}

export function outlooksOf(machine: ScottMachine): Outlooks {
  if (!canBeWired(machine.tables, machine.moves)) {
    return { direct: () => NO_IDEA, curious: () => NO_IDEA };
  }
  let curious: Outlook | undefined;
  return {
    direct: directOutlook(machine),
    curious(cells) {
      curious ??= curiousOutlook(machine);
      return curious(cells);
    },
  };
}
