export { STRENGTHS, type Strength } from "@parlor/core/bridge";
export { Bidder } from "./bidding/bidder.ts";
export { type Holding, holdingOf } from "./bidding/holding.ts";
export type { Choice, Inference, Meaning, Turn } from "./bidding/scene.ts";
export type { Chapter, Force, Rule, Section, System } from "./bidding/system.ts";
export { SCORINGS, type Scoring } from "./play/stakes.ts";
export { createRobot, type RobotOptions, SAMPLES } from "./robot.ts";
export { SAYC } from "./sayc/system.ts";
