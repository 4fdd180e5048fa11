// For Parlor's own packages and apps. None of this is promised to anyone else.
export { wordsAnswering } from "./moves.ts";
export { parseDraws, trailShapes } from "./shapes.ts";
export { parseShot, SHOT_WORD } from "./shot.ts";
