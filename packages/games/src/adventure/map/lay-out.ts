import type { Direction } from "@parlor/core/adventure/internal";
import { type Cell, isCompass, OPPOSITE } from "./compass.ts";
import { linksOf, type Way } from "./links.ts";
import { Sheet } from "./sheet.ts";

/** A way to follow. The lower its rank, the more it says about where its rooms lie. */
interface Lead extends Way {
  readonly rank: number;
}

interface Queue {
  readonly waiting: Lead[];
  taken: number;
}

const RANK = { straight: 0, doubtful: 1, offTheCompass: 2, carried: 3 } as const;

/** Two rooms that only a rule joins. */
interface Hop {
  readonly from: number | null;
  readonly to: number;
}

/** Every passage, from both of its ends. */
function leadsByRoom(rooms: readonly number[], ways: readonly Way[]): Map<number, Lead[]> {
  const leads = new Map<number, Lead[]>(rooms.map((room) => [room, []]));
  const add = (from: number, direction: Direction, to: number, isStraight: boolean): void => {
    const compassRank = isStraight ? RANK.straight : RANK.doubtful;
    const rank = isCompass(direction) ? compassRank : RANK.offTheCompass;
    if (leads.has(to)) leads.get(from)?.push({ from, direction, to, rank });
  };
  for (const { from, direction, to, back } of linksOf(ways)) {
    const isStraight = back === OPPOSITE[direction];
    add(from, direction, to, isStraight);
    add(to, back ?? OPPOSITE[direction], from, isStraight);
  }
  return leads;
}

/**
 * Gives each room of a whole world a cell of its own, with the first room at 0, 0. To add rooms
 * to a map without moving any, pass the sheet that it was laid out on. A room that no way
 * leads to is put near the one that it `hops` from.
 */
export function layOut(
  rooms: readonly number[],
  ways: readonly Way[],
  sheet: Sheet = new Sheet(),
  hops: readonly Hop[] = [],
): ReadonlyMap<number, Cell> {
  const leads = leadsByRoom(rooms, ways);
  for (const { from, to } of hops) {
    if (from === null) continue;
    leads.get(from)?.push({ from, direction: "in", to, rank: RANK.carried });
    leads.get(to)?.push({ from: to, direction: "out", to: from, rank: RANK.carried });
  }
  const queues = Object.values(RANK).map((): Queue => ({ waiting: [], taken: 0 }));

  function draw(room: number, approach: Lead | null): void {
    const onward = leads.get(room) ?? [];
    const exits = new Set(onward.map(({ direction }) => direction));
    sheet.place(room, [...exits], approach);
    for (const lead of onward) queues[lead.rank]?.waiting.push(lead);
  }

  function nextLead(): Lead | undefined {
    const queue = queues.find(({ waiting, taken }) => taken < waiting.length);
    return queue?.waiting[queue.taken++];
  }

  function followLeads(): void {
    for (let lead = nextLead(); lead; lead = nextLead()) {
      if (!sheet.cells.has(lead.to)) draw(lead.to, lead);
    }
  }

  for (const room of sheet.cells.keys()) draw(room, null);
  followLeads();
  for (const room of rooms) {
    if (!sheet.cells.has(room)) draw(room, null);
    followLeads();
  }
  return sheet.cells;
}
