export { checkLaws } from "./check.ts";
export { checkSecrecy } from "./secrecy.ts";
export type { SecrecyTrial, Trial } from "./trial.ts";
