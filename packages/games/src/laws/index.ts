export { checkLaws } from "./check.ts";
export type { Trial } from "./trial.ts";
