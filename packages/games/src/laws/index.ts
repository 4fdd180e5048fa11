export * from "./check.ts";
export type * from "./trial.ts";
