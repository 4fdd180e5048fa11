import type { ConventionCard } from "@parlor/core/bridge";
import type { Conventions } from "../convention.ts";
import { ACES } from "./aces.ts";
import { CONTROL_BIDS } from "./control-bids.ts";
import { GERBER, GERBER_ASKS } from "./gerber.ts";
import { romanKeyCard } from "./key-cards.ts";
import { QUANTITATIVE } from "./quantitative.ts";
import { asksAfterPreEmpts, directAsks, slamAsks } from "./slam-tries.ts";
import { FIVE_OF_A_MAJOR, GRAND_SLAM_FORCE } from "./trump-asks.ts";

const isKeyCard = (kind: ConventionCard["blackwood"]): kind is "1430" | "3014" =>
  kind === "1430" || kind === "3014";

export const aceAsking = ({ blackwood, gerber }: ConventionCard): Conventions => [
  isKeyCard(blackwood) && romanKeyCard(blackwood),
  gerber && GERBER,
  ACES,
  blackwood !== "none" && asksAfterPreEmpts(blackwood),
];

export const slamTries = ({ blackwood }: ConventionCard): Conventions => [
  GRAND_SLAM_FORCE,
  // Key cards find out about trumps more cheaply, so with them this comes later.
  !isKeyCard(blackwood) && FIVE_OF_A_MAJOR,
  blackwood !== "none" && slamAsks(blackwood),
];

export const slamBidding = ({ blackwood, gerber }: ConventionCard): Conventions => [
  QUANTITATIVE,
  gerber && GERBER_ASKS,
  isKeyCard(blackwood) && FIVE_OF_A_MAJOR,
  CONTROL_BIDS,
  blackwood !== "none" && directAsks(blackwood),
];
