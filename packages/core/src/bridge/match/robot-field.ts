import { type BaseSystem, STANDARD_CARDS } from "../convention-card.ts";
import { type BySide, bySide, type Side } from "../seat.ts";
import type { RobotPair, Strength } from "./field.ts";

type System = Pick<RobotPair, "base" | "notrump">;

const system = (base: BaseSystem, least?: number): System => ({
  base,
  notrump: least ? { min: least, max: least + 2 } : STANDARD_CARDS[base].notrump,
});

/** Each direction has the same mix, so that neither is the easier to sit in. */
const SYSTEMS: readonly System[] = [
  system("2/1"),
  system("acol"),
  system("sayc"),
  system("sayc", 12),
  system("2/1", 14),
  system("acol"),
  system("sayc", 16),
  system("acol", 15),
];

/**
 * The strongest pairs in each direction, by the strength of the robots at our table. The rest are
 * novices, who cost a sixth of what club robots do.
 */
const STRONGEST: Readonly<Record<Strength, readonly Strength[]>> = {
  novice: ["club"],
  club: ["club", "club"],
  expert: ["expert", "club", "club"],
};

/** Eight tables, numbered from 2. */
export const usualField = (strength: Strength): BySide<RobotPair>[] =>
  SYSTEMS.map((first, place) =>
    bySide((side) => {
      // Half a turn apart, so that the first board does not set each pair against its twin.
      const at = side === "NS" ? place : (place + SYSTEMS.length / 2) % SYSTEMS.length;
      const played = SYSTEMS[at] ?? first;
      return { number: place + 2, ...played, strength: STRONGEST[strength][at] ?? "novice" };
    }),
  );

const SHORT_NAMES: Readonly<Record<BaseSystem, string>> = {
  sayc: "SAYC",
  "2/1": "2/1",
  acol: "Acol",
};

export const nameRobots = (side: Side, { number, base }: RobotPair): string =>
  `${side} ${number} (${SHORT_NAMES[base]})`;
