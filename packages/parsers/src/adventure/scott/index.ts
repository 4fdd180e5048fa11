export * from "./command.ts";
export * from "./file.ts";
export { findScottWord, scottKey, scottOrdinal } from "./lexicon.ts";
export * from "./line.ts";
export * from "./schema.ts";
