/** Clockwise. A seat is a direction at the table, not whoever sits there. */
export const SEATS = ["N", "E", "S", "W"] as const;
export const SIDES = ["NS", "EW"] as const;

/** North, East, South or West, by its initial. */
export type Seat = (typeof SEATS)[number];
/** A partnership: North-South or East-West. */
export type Side = (typeof SIDES)[number];
/** A value for each of the four seats. */
export type BySeat<Value> = Readonly<Record<Seat, Value>>;
/** A value for each partnership. */
export type BySide<Value> = Readonly<Record<Side, Value>>;

const CLOCKWISE_FROM = {
  N: ["N", "E", "S", "W"],
  E: ["E", "S", "W", "N"],
  S: ["S", "W", "N", "E"],
  W: ["W", "N", "E", "S"],
} as const;

/** All four seats in playing order. */
export const seatsFrom = (first: Seat): readonly [Seat, Seat, Seat, Seat] => CLOCKWISE_FROM[first];

/** The seat so many places clockwise; anticlockwise for a negative count. */
export const seatAfter = (seat: Seat, places: number): Seat =>
  CLOCKWISE_FROM[seat][((places % 4) + 4) % 4] ?? seat;

/** The next seat clockwise, which calls and plays after this one. */
export const leftOf = (seat: Seat): Seat => CLOCKWISE_FROM[seat][1];
/** The seat opposite. */
export const partnerOf = (seat: Seat): Seat => CLOCKWISE_FROM[seat][2];
/** The seat that calls and plays just before this one. */
export const rightOf = (seat: Seat): Seat => CLOCKWISE_FROM[seat][3];

/** The partnership that a seat belongs to. */
export const sideOf = (seat: Seat): Side => (seat === "N" || seat === "S" ? "NS" : "EW");
export const otherSide = (side: Side): Side => (side === "NS" ? "EW" : "NS");
export const seatsOf = (side: Side): readonly [Seat, Seat] =>
  side === "NS" ? ["N", "S"] : ["E", "W"];

/** Calls `valueFor` for North, East, South and West, in that order. */
export const bySeat = <Value>(valueFor: (seat: Seat) => Value): BySeat<Value> => ({
  N: valueFor("N"),
  E: valueFor("E"),
  S: valueFor("S"),
  W: valueFor("W"),
});

export const bySide = <Value>(valueFor: (side: Side) => Value): BySide<Value> => ({
  NS: valueFor("NS"),
  EW: valueFor("EW"),
});
