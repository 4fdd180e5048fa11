export type * from "./adventure.ts";
export { openAdventure } from "./book.ts";
export { adventureBox } from "./box.ts";
export { BUNDLED, type BundledWorld, STARTER } from "./bundled.ts";
export { type Chart, chartOf, type Transition } from "./chart.ts";
export type { AdventureState } from "./game.ts";
export * from "./map/index.ts";
export { completions } from "./wording.ts";
