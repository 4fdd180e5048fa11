import { tidy } from "@parlor/games/frontend";
import type { SeatView } from "@parlor/server/client";

type Seats = readonly Pick<SeatView, "seat" | "name">[];

/** By its id, its name, or its place from 1. */
export function parseSeat(seats: Seats, text: string): string | null {
  const isNamed = ({ seat, name }: Seats[number], at: number): boolean =>
    [seat, name, String(at + 1)].some((word) => tidy(word) === tidy(text));
  return seats.find(isNamed)?.seat ?? null;
}

export const listSeats = (seats: Seats): string =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(seats.map(({ seat }) => seat));
