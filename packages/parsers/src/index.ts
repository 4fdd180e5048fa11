export * from "./command.ts";
export type * from "./context.ts";
export * from "./decode.ts";
export * from "./json.ts";
export * from "./lines.ts";
export * from "./problem.ts";
export * from "./save.ts";
export * from "./shape.ts";
export * from "./words.ts";
