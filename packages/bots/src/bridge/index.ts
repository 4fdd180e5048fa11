export { Bidder } from "./bidding/bidder.ts";
export type { Choice, Meaning } from "./bidding/scene.ts";
export type { Chapter, Force, Rule, Section, System } from "./bidding/system.ts";
export type { Scoring } from "./play/stakes.ts";
export { createRobot, type RobotOptions } from "./robot.ts";
export { SAYC } from "./sayc/system.ts";
