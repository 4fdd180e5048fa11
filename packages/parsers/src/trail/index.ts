export { formatTrailMove } from "./format.ts";
export { parseTrailMove } from "./moves.ts";
export { parseDraws, trailShapes } from "./shapes.ts";
export { parseShot, SHOT_WORD, UNTIMED_SECONDS } from "./shot.ts";
