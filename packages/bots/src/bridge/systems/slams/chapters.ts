import type { ConventionCard } from "@parlor/core/bridge";
import type { Conventions } from "../convention.ts";
import { ACES } from "./aces.ts";
import { CONTROL_BIDS } from "./control-bids.ts";
import { GERBER, GERBER_ASKS } from "./gerber.ts";
import { romanKeyCard } from "./key-cards.ts";
import { QUANTITATIVE } from "./quantitative.ts";
import { asksAfterPreEmpts, directAsks, slamAsks } from "./slam-tries.ts";
import { FIVE_OF_A_MAJOR, GRAND_SLAM_FORCE } from "./trump-asks.ts";

export const aceAsking = ({ blackwood, gerber }: ConventionCard): Conventions => [
  (blackwood === "1430" || blackwood === "3014") && romanKeyCard(blackwood),
  gerber && GERBER,
  ACES,
  blackwood !== "none" && asksAfterPreEmpts(blackwood),
];

export const slamTries = ({ blackwood }: ConventionCard): Conventions => [
  GRAND_SLAM_FORCE,
  blackwood !== "none" && slamAsks(blackwood),
];

export const slamBidding = ({ blackwood, gerber }: ConventionCard): Conventions => [
  QUANTITATIVE,
  gerber && GERBER_ASKS,
  FIVE_OF_A_MAJOR,
  CONTROL_BIDS,
  blackwood !== "none" && directAsks(blackwood),
];
