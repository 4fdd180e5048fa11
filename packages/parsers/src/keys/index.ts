export { formatKeysMove, parseKeysMove } from "./moves.ts";
