import type { World } from "@parlor/core/adventure";
import {
  DIRECTIONS,
  entry,
  NONE,
  ROOM_CELL,
  type Rule,
  SPREAD,
  type Test,
} from "@parlor/core/adventure/internal";
import type { Chart, Transition } from "../map/chart.ts";

const isAlways = (test: Test): boolean => test.kind === "all" && test.tests.every(isAlways);

const isAboutRoom = (test: Test): boolean =>
  test.kind === "between"
    ? test.cell === ROOM_CELL
    : "tests" in test && test.tests.every(isAboutRoom);

/** The rooms that a test confines the player to, or `null` if it does not. */
function roomsAllowedBy(test: Test): number[] | null {
  if (test.kind === "between" && test.cell === ROOM_CELL) {
    return Array.from({ length: test.max - test.min + 1 }, (_, step) => test.min + step);
  }
  if (!("tests" in test)) return null;
  const parts = test.tests.map(roomsAllowedBy);
  if (test.kind === "all") return parts.find((rooms) => rooms !== null) ?? null;
  return parts.includes(null) ? null : parts.flatMap((rooms) => rooms ?? []);
}

/** Where a rule can fire, going by its `at` and by the fixed things that its command names. */
function roomsFor(world: World, { test, triggers }: Rule): number[] {
  const homes = triggers.map(({ verb, first }) => {
    const thing = world.verbs[verb]?.first === "thing" ? world.things[first] : undefined;
    if (!thing?.isFixed) return null;
    const place = entry(world.cells, thing.placeCell);
    if (place === SPREAD) return thing.rooms;
    return world.rooms[place] ? [place] : null;
  });
  const isPlaced = homes.length > 0 && !homes.includes(null);
  const rooms =
    roomsAllowedBy(test) ?? (isPlaced ? homes.flatMap((home) => home ?? []) : world.rooms.keys());
  return [...new Set(rooms)];
}

export function chartWorld(world: World): Chart {
  const events = new Map<string, number>(DIRECTIONS.map((direction, event) => [direction, event]));
  const walks = world.rooms.flatMap(({ exits }, from) =>
    exits
      .filter(({ to }) => to !== NONE)
      .map(({ direction, to, door, test }): Transition => {
        return { from, event: direction, to, isGuarded: door !== NONE || !isAlways(test) };
      }),
  );
  const journeys = world.rules.flatMap((rule) => {
    const last = rule.effects.findLast((effect) => effect.kind === "go");
    if (!last) return [];
    const name = rule.label.replace(/^instead: /, "").replace(/, .*/, "");
    const event = events.get(name) ?? events.size;
    events.set(name, event);
    const isGuarded = !isAboutRoom(rule.test);
    return roomsFor(world, rule).map(
      (from): Transition => ({ from, event, to: last.room, isGuarded }),
    );
  });
  return {
    title: world.title,
    start: entry(world.cells, ROOM_CELL),
    rooms: world.rooms.map(({ id, name }) => ({ id, name })),
    events: [...events.keys()],
    transitions: [...walks, ...journeys],
  };
}
