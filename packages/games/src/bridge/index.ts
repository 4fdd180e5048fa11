export * from "./analysis.ts";
export * from "./ranking.ts";
export * from "./review.ts";
export * from "./review-wording.ts";
export * from "./table-result.ts";
export * from "./traveller.ts";
export * from "./wording.ts";
