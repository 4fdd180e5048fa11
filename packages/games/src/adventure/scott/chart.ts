import type { ScottTables } from "@parlor/core/adventure";
import { DIRECTIONS, type ScottAction } from "@parlor/core/adventure/internal";
import type { Chart, Transition } from "../map/chart.ts";
import { roomName } from "./wording.ts";

/** The room that an action names, or else the home of an item that it needs to be here. */
function roomFor(homes: readonly number[], { conditions }: ScottAction): number {
  const named = conditions.find(({ test }) => test === "inRoom");
  const placed = conditions.find(({ test, argument }) => test === "here" && homes[argument]);
  return named?.argument ?? (placed && homes[placed.argument]) ?? 0;
}

/** Where each item starts or, as an open door does, first appears; 0 if that cannot be told. */
function homesOf({ items, actions }: ScottTables): number[] {
  const homes = items.map(({ start }) => Math.max(0, start));
  const settle = (item: number, room = 0): void => {
    if (homes[item] === 0) homes[item] = room;
  };
  for (const action of actions) {
    for (const { deed, first, second } of action.effects) {
      if (deed === "drop") settle(first, roomFor(homes, action));
      if (deed === "put") settle(first, second);
      if (deed === "swapItems" || deed === "putWith") settle(first, homes[second]);
      if (deed === "swapItems") settle(second, homes[first]);
    }
  }
  return homes;
}

export function chartScott(tables: ScottTables): Chart {
  const { rooms, verbs, nouns } = tables;
  const exists = (room: number): boolean => room > 0 && room < rooms.length;
  const events = new Map<string, number>(DIRECTIONS.map((direction, event) => [direction, event]));
  const walks = rooms.flatMap(({ exits }, from) =>
    exits.flatMap((to, event): Transition[] =>
      exists(to) ? [{ from, event, to, isGuarded: false }] : [],
    ),
  );
  const homes = homesOf(tables);
  const journeys = tables.actions.flatMap((action): Transition[] => {
    const from = roomFor(homes, action);
    const to = action.effects.findLast(({ deed }) => deed === "goTo")?.first ?? 0;
    if (action.verb === 0 || !exists(from) || !exists(to)) return [];
    const noun = action.noun === 0 ? "" : nouns.words[action.noun]?.spelling;
    const name = `${verbs.words[action.verb]?.spelling ?? ""} ${noun ?? ""}`.trim().toLowerCase();
    const event = events.get(name) ?? events.size;
    events.set(name, event);
    return [
      { from, event, to, isGuarded: action.conditions.some(({ test }) => test !== "inRoom") },
    ];
  });
  const names = rooms.map((_, room) => (room === 0 ? "(out of play)" : roomName(tables, room)));
  return {
    title: "",
    start: tables.startRoom,
    rooms: names.map((name) => ({ id: name, name })),
    events: [...events.keys()],
    transitions: [...walks, ...journeys],
  };
}
