export * from "./moves.ts";
export * from "./shapes.ts";
export * from "./state.ts";
