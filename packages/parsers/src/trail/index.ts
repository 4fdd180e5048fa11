export { formatTrailMove } from "./format.ts";
export { parseTrailMove, type TrailContext } from "./moves.ts";
export { parseDraws, trailShapes } from "./shapes.ts";
export { SHOT_WORD, type ShotClock, UNTIMED_SECONDS } from "./shot.ts";
