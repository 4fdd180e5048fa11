export { MAX_WORLD_BYTES, parseWorld } from "./parse.ts";
