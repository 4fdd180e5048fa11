/** The two candidates, in the order in which they choose. */
export const SEATS = ["first", "second"] as const;
export const PARTIES = ["pancake", "pajama", "pool", "dance", "search", "costume"] as const;
export const HAIRDOS = [
  "beehive",
  "spikes",
  "wave",
  "pigtails",
  "bedhead",
  "mullet",
  "cloud",
  "dome",
] as const;

/** A candidate. A bot, where there is one, is `second`. */
export type Seat = (typeof SEATS)[number];
export type Party = (typeof PARTIES)[number];
export type Hairdo = (typeof HAIRDOS)[number];
export type BySeat<Value> = Readonly<Record<Seat, Value>>;

/** `null` until chosen. */
export interface Candidate {
  readonly party: Party | null;
  readonly hairdo: Hairdo | null;
}

export const rivalOf = (seat: Seat): Seat => (seat === "first" ? "second" : "first");

export const bySeat = <Value>(valueFor: (seat: Seat) => Value): BySeat<Value> => ({
  first: valueFor("first"),
  second: valueFor("second"),
});
