import { unwrap } from "@parlor/core";
import { DIRECTIONS, type Direction } from "@parlor/core/adventure/internal";
import { groupBy } from "../../group-by.ts";
import type { AdventureOptions } from "../adventure.ts";
import { compile } from "../compiled.ts";
import { chartScott } from "../scott/chart.ts";
import { chartWorld } from "../world/chart.ts";
import type { Chart } from "./chart.ts";
import { type Cell, OPPOSITE, STEP } from "./compass.ts";
import { layOut } from "./lay-out.ts";
import { type Link, linksOf, type Way } from "./links.ts";
import { Sheet } from "./sheet.ts";

export function chartOf(options: AdventureOptions): Chart {
  const compiled = unwrap(compile(options));
  const chart =
    compiled.format === "yaml" ? chartWorld(compiled.tables) : chartScott(compiled.tables);
  return { ...chart, title: chart.title || options.name };
}

export interface PlannedRoom {
  readonly id: number;
  readonly name: string;
  readonly cell: Cell;
}

/** A link, and whether a door or a condition stands in the way at either end. */
export interface Corridor extends Link {
  readonly isGuarded: boolean;
  readonly isBackGuarded: boolean;
}

/** A rule carries the player to a room. */
export interface Journey {
  /** `null` if it works in so many rooms that lines from them all would hide the map. */
  readonly from: number | null;
  readonly to: number;
  readonly commands: readonly string[];
  readonly isGuarded: boolean;
  /** The sides of its rooms where there is space to draw it. */
  readonly leaving: Direction;
  readonly arriving: Direction;
}

/** A whole world, laid out. */
export interface Plan {
  readonly title: string;
  readonly start: number;
  readonly rooms: ReadonlyMap<number, PlannedRoom>;
  readonly corridors: readonly Corridor[];
  readonly journeys: readonly Journey[];
  isTaken(cell: Cell): boolean;
}

type Trip = Omit<Journey, "leaving" | "arriving">;

const MOST_ORIGINS = 3;
const ORIGIN: Cell = { x: 0, y: 0 };

const sideKey = (room: number, side: Direction): string => `${room} ${side}`;

function corridorsOf({ transitions }: Chart): Corridor[] {
  const ways: Way[] = [];
  const guarded = new Set<string>();
  for (const { from, event, to, isGuarded } of transitions) {
    const direction = DIRECTIONS[event];
    if (!direction) continue;
    ways.push({ from, direction, to });
    if (isGuarded) guarded.add(sideKey(from, direction));
  }
  return linksOf(ways).map((link) => ({
    ...link,
    isGuarded: guarded.has(sideKey(link.from, link.direction)),
    isBackGuarded: link.back !== null && guarded.has(sideKey(link.to, link.back)),
  }));
}

/** One for each pair of rooms, however many commands make it. */
function tripsOf({ transitions, events }: Chart): Trip[] {
  const carried = transitions.filter(({ from, event, to }) => !DIRECTIONS[event] && from !== to);
  const legs = groupBy(carried, ({ event, to }) => `${event} ${to}`).flatMap((alike) => {
    const isFromAfar = new Set(alike.map(({ from }) => from)).size > MOST_ORIGINS;
    return alike.map((leg) => ({ ...leg, from: isFromAfar ? null : leg.from }));
  });
  return groupBy(legs, ({ from, to }) => `${from} ${to}`).map((alike) => ({
    from: alike[0].from,
    to: alike[0].to,
    commands: [...new Set(alike.map(({ event }) => events[event] ?? ""))],
    isGuarded: alike.every(({ isGuarded }) => isGuarded),
  }));
}

/** Gives each trip the free sides of its rooms that most nearly face each other. */
function withSides(
  trips: readonly Trip[],
  corridors: readonly Corridor[],
  cells: ReadonlyMap<number, Cell>,
): Journey[] {
  const used = new Set(
    corridors.flatMap(({ from, direction, to, back }) => [
      sideKey(from, direction),
      sideKey(to, back ?? OPPOSITE[direction]),
    ]),
  );
  function claimSide(room: number, other: number | null): Direction {
    const here = cells.get(room) ?? ORIGIN;
    const there = other === null ? { x: here.x, y: here.y - 1 } : (cells.get(other) ?? ORIGIN);
    const bearing = Math.atan2(there.y - here.y, there.x - here.x);
    const merit = (side: Direction): number =>
      Math.cos(Math.atan2(STEP[side].y, STEP[side].x) - bearing) -
      (used.has(sideKey(room, side)) ? 2 : 0);
    const best = DIRECTIONS.reduce((a, b) => (merit(b) > merit(a) ? b : a));
    used.add(sideKey(room, best));
    return best;
  }
  return trips.map((trip) => {
    const arriving = claimSide(trip.to, trip.from);
    const leaving = trip.from === null ? arriving : claimSide(trip.from, trip.to);
    return { ...trip, leaving, arriving };
  });
}

export function planOf(options: AdventureOptions): Plan {
  const chart = chartOf(options);
  const corridors = corridorsOf(chart);
  const trips = tripsOf(chart);
  // Room 0 of a Scott Adams game is where things wait out of play.
  const ids = [...chart.rooms.keys()].filter((id) => id > 0 || options.format !== "scott");
  const sheet = new Sheet();
  const cells = layOut([chart.start, ...ids], corridors.flatMap(waysOf), sheet, trips);
  const rooms = [...cells].map(([id, cell]) => ({ id, cell, name: chart.rooms[id]?.name ?? "" }));
  return {
    title: chart.title,
    start: chart.start,
    rooms: new Map(rooms.map((room) => [room.id, room])),
    corridors: corridors.filter(({ from }) => cells.has(from)),
    journeys: withSides(trips, corridors, cells),
    isTaken: (cell) => !sheet.isFree(cell),
  };
}

const waysOf = ({ from, direction, to, back }: Link): Way[] => [
  { from, direction, to },
  ...(back ? [{ from: to, direction: back, to: from }] : []),
];
