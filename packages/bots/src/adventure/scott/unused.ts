import type { ScottTables } from "@parlor/core/adventure";
import { SCOTT_LAMP, SCOTT_PLACE, startingScottCells } from "@parlor/core/adventure/internal";
import type { Unused } from "../search/findings.ts";
import { Forecast } from "../search/forecast.ts";
import { chainOf, effectsOf, isIdle, itemCell, occurrencesOf } from "./actions.ts";
import type { ScottMachine } from "./machine.ts";
import { canBeWired, type Repertoire, Wiring } from "./wiring.ts";

const isBlank = (text: string): boolean => /^[\s.]*$/.test(text);

/** After a complete search, what never happened in it cannot; unless the search was blind to it. */
function witnessed(
  tables: ScottTables,
  machine: ScottMachine,
): Pick<Repertoire, "canFire" | "canGet"> {
  const { fired, menu, goal, ranges } = machine;
  const unplayed = new Set(
    tables.actions.flatMap(({ verb, noun }, head) => {
      const isSkipped = verb === 0 ? noun > 0 : menu.idleFired[head] === 1;
      return isSkipped && isIdle(tables, head, goal.messages) ? chainOf(tables, head) : [];
    }),
  );
  const watched = new Set(ranges.map(({ cell }) => cell));
  return {
    canFire: (action) => fired[action] === 1 || unplayed.has(action),
    canGet: (item) => menu.reached[item] === 1 || !watched.has(itemCell(item)),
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
  if (!canBeWired(tables, moves)) return null;
  const known =
    isExplored && !machine.goesOnAfterWin
      ? witnessed(tables, machine)
      : { canFire: () => true, canGet: () => true };
  const wiring = new Wiring(tables, { moves, occurrences: occurrencesOf(tables, luck), ...known });
  const { facts } = wiring;
  const rooms = tables.rooms.map((_, room) => wiring.inRoom(room));
  const things = tables.items.map((_, item) => facts.at(item, SCOTT_PLACE.carried));
  const rules = tables.actions.map((_, action) => wiring.fired(action));
  const awards = tables.items.map((_, item) => facts.at(item, tables.treasureRoom));
  facts.connect();
  const forecast = new Forecast(facts.circuit.gates, [...rooms, ...things, ...rules, ...awards]);
  forecast.run(Int32Array.from(startingScottCells(tables)));

  const shut = (gates: readonly number[]): number[] =>
    gates.flatMap((gate, ordinal) => (forecast.hasOpened(gate) ? [] : ordinal));
  const isPortable = meantToBeCarried(tables);
  return {
    rooms: shut(rooms).filter((room) => room > 0 && !isBlank(tables.rooms[room]?.text ?? "")),
    things: shut(things).filter((at) => isPortable(at) && !isBlank(tables.items[at]?.text ?? "")),
    rules: shut(rules).filter((action) => tables.actions[action]?.effects.length !== 0),
    awards: shut(awards).filter((at) => tables.treasuresNeeded > 0 && tables.items[at]?.isTreasure),
  };
}
