// For Parlor's own packages and apps. None of this is promised to anyone else.

export type { Budget, Progress } from "@parlor/bots/adventure";
export type { OpenQuestion, ThingInView } from "./adventure.ts";
export { STARTER } from "./bundled.ts";
export { type Chart, chartOf, type Transition } from "./chart.ts";
export { type Conditions, type Flaw, hasFault } from "./check/report.ts";
export { USAGE_UNKNOWN, wordConditions, wordVerdicts } from "./check/wording.ts";
export { completions } from "./completions.ts";
export { type Cell, isCompass, OPPOSITE } from "./map/compass.ts";
export { formatDot } from "./map/dot.ts";
export { type Link, linksOf, type Way, withoutAliases } from "./map/links.ts";
export * as pen from "./map/pen.ts";
export { type Journey, type Plan, planOf } from "./map/plan.ts";
export { route } from "./map/route.ts";
export { Sheet } from "./map/sheet.ts";
export { formatSvg } from "./map/svg.ts";
