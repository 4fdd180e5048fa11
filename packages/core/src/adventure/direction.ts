/** Moves hold a direction's ordinal, so saves depend on this order. */
export const DIRECTIONS = [
  "north",
  "south",
  "east",
  "west",
  "up",
  "down",
  "northeast",
  "northwest",
  "southeast",
  "southwest",
  "in",
  "out",
] as const;

export type Direction = (typeof DIRECTIONS)[number];
