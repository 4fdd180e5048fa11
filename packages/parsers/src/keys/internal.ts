// For Parlor's own packages and apps. None of this is promised to anyone else.
export { keysShapes } from "./moves.ts";
