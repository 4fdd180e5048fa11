import { type Chart, chartOf, type Transition } from "@parlor/games/adventure/frontend";
import { type Block, beside, clip, widthOf } from "../terminal/columns.ts";
import { asLines, write } from "../terminal/output.ts";
import { currentPage } from "../terminal/page.ts";
import { printable } from "../terminal/printable.ts";
import { openWorld } from "./open.ts";

const WIDEST_NAME = 28;
const GUTTER = 2;
const KEY = "- leads nowhere; ? needs a door or a condition to allow it.";

interface Labels {
  room(ordinal: number): string;
  event(ordinal: number): string;
}

export async function printTable(world: string): Promise<void> {
  const chart = chartOf(await openWorld(world, "random"));
  const label = (text = ""): string => clip(printable(text).replaceAll("\n", " "), WIDEST_NAME);
  const byName: Labels = {
    room: (room) => label(chart.rooms[room]?.id),
    event: (event) => label(chart.events[event]),
  };
  const events = [...new Set(chart.transitions.map(({ event }) => event))].sort((a, b) => a - b);
  const legend = (
    name: string,
    ordinals: readonly number[],
    nameOf: (one: number) => string,
  ): string[] => ["", name, ...ordinals.map((ordinal) => `  ${ordinal} ${nameOf(ordinal)}`)];
  await write(
    asLines([
      `${printable(chart.title)}: rooms by events`,
      KEY,
      "",
      "By name",
      ...tabulate(chart, events, byName),
      "",
      "By ordinal",
      ...tabulate(chart, events, { room: String, event: String }),
      ...legend("Rooms", [...chart.rooms.keys()], byName.room),
      ...legend("Events", events, byName.event),
    ]),
  );
}

/** A table too wide for the page goes on below, with only the rooms that have something to show. */
function tabulate(chart: Chart, events: readonly number[], labels: Labels): string[] {
  const byEvent = new Map(events.map((event) => [event, new Map<number, Set<string>>()]));
  for (const transition of chart.transitions) {
    const cells = byEvent.get(transition.event);
    cells?.set(
      transition.from,
      (cells.get(transition.from) ?? new Set<string>()).add(cellOf(transition, labels)),
    );
  }
  const textOf = (cell: ReadonlySet<string> | undefined): string =>
    cell ? [...cell].join(", ") : "-";
  const allRooms = [...chart.rooms.keys()];
  const widthFor = (event: number): number =>
    widest([labels.event(event), ...[...(byEvent.get(event)?.values() ?? [])].map(textOf)]);

  const space = currentPage().width - widest(["room", ...allRooms.map(labels.room)]);
  return inBlocks(events, widthFor, space).flatMap((block, number) => {
    const used = new Set(block.flatMap((event) => [...(byEvent.get(event)?.keys() ?? [])]));
    const rooms = number === 0 ? allRooms : [...used].sort((a, b) => a - b);
    const columns = block.map((event) => [
      labels.event(event),
      ...rooms.map((room) => textOf(byEvent.get(event)?.get(room))),
    ]);
    return [
      ...(number > 0 ? [""] : []),
      ...rowsOf([["room", ...rooms.map(labels.room)], ...columns]),
    ];
  });
}

const cellOf = ({ to, isGuarded }: Transition, labels: Labels): string =>
  labels.room(to) + (isGuarded ? "?" : "");

const widest = (column: Block): number =>
  column.reduce((width, text) => Math.max(width, widthOf(text)), 0) + GUTTER;

function inBlocks(
  events: readonly number[],
  widthFor: (event: number) => number,
  space: number,
): number[][] {
  const blocks: number[][] = [[]];
  let left = space;
  for (const event of events) {
    if (widthFor(event) - GUTTER > left && left < space) {
      blocks.push([]);
      left = space;
    }
    blocks.at(-1)?.push(event);
    left -= widthFor(event);
  }
  return blocks;
}

const rowsOf = (columns: readonly Block[]): string[] =>
  beside(...columns.map((column) => [column, widest(column)] as const));
