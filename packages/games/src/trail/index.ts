export { trailBox } from "./box.ts";
