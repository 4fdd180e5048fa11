export type { Adventure, AdventureOptions, AdventureView } from "./adventure.ts";
export { adventureBox } from "./box.ts";
export { BUNDLED, type BundledWorld } from "./bundled.ts";
export { checkAdventure } from "./check/check.ts";
export type { CheckReport, CheckSettings } from "./check/report.ts";
export { openAdventure } from "./compiled.ts";
