// What Parlor's own front ends need of this game, besides its public names. It is not promised.

export type { Budget, Progress } from "@parlor/bots/adventure";
export type { AdventureResult, Direction, Luck } from "@parlor/core/adventure/internal";
export { listed } from "@parlor/core/internal";
export { looksLikeScott, MAX_WORLD_BYTES } from "@parlor/parsers/adventure/internal";
export type { OpenQuestion, ThingInView } from "./adventure.ts";
export { STARTER } from "./bundled.ts";
export { type Conditions, type Flaw, hasFault, isUnproved } from "./check/report.ts";
export { USAGE_UNKNOWN, wordConditions, wordVerdicts } from "./check/wording.ts";
export { completions } from "./conversation/completions.ts";
export type { Chart, Transition } from "./map/chart.ts";
export { type Cell, isCompass, OPPOSITE } from "./map/compass.ts";
export { formatDot } from "./map/dot.ts";
export * as drawing from "./map/drawing.ts";
export { type Link, linksOf, type Way, withoutAliases } from "./map/links.ts";
export { chartOf, type Journey, type Plan, planOf } from "./map/plan.ts";
export { route } from "./map/route.ts";
export { Sheet } from "./map/sheet.ts";
export { formatSvg } from "./map/svg.ts";
export { unwrapLines } from "./scott/unwrap-lines.ts";
export { whyNoAdventure } from "./wrong-file.ts";
