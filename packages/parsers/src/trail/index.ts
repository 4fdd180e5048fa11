export { formatTrailMove } from "./format.ts";
export { parseTrailMove } from "./moves.ts";
