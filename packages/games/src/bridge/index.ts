export * from "./ranking.ts";
export * from "./table-result.ts";
export * from "./traveller.ts";
export * from "./wording.ts";
