export * from "./direction.ts";
export * from "./luck.ts";
export * from "./result.ts";
export * from "./scott/index.ts";
export * from "./world/index.ts";
