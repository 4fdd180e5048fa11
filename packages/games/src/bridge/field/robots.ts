import type { RobotOptions } from "@parlor/bots/bridge";
import {
  type BySide,
  type ConventionCard,
  type RobotPair,
  STANDARD_CARDS,
} from "@parlor/core/bridge";
import { bySide } from "@parlor/core/bridge/internal";
import { systemsFor } from "../conventions/systems.ts";

export const cardsOfRobots = (robots: BySide<RobotPair>): BySide<ConventionCard> =>
  bySide((side) => ({ ...STANDARD_CARDS[robots[side].base], notrump: robots[side].notrump }));

/** Each pair knows both cards, and plays at its own strength. */
export function optionsOfRobots(robots: BySide<RobotPair>): BySide<RobotOptions> {
  const system = systemsFor(cardsOfRobots(robots));
  return bySide((side) => ({ strength: robots[side].strength, scoring: "matchpoints", system }));
}
