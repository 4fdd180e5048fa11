export { Bidder, type BidderOptions } from "./bidding/bidder.ts";
export type { Chapter, Force, Rule, Section, System } from "./bidding/system.ts";
export type { Choice, Meaning } from "./bidding/types.ts";
export type { Scoring } from "./play/regret.ts";
export { createRobot, type RobotOptions } from "./robot.ts";
export { SAYC, systemOf } from "./systems/system-of.ts";
