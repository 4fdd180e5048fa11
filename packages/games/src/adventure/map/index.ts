export { type Cell, isCompass, OPPOSITE, STEP } from "./compass.ts";
export { formatDot } from "./dot.ts";
export { layOut } from "./lay-out.ts";
export { type Link, linksOf, type Way } from "./links.ts";
export * as pen from "./pen.ts";
export { type Corridor, type Journey, type Plan, planOf } from "./plan.ts";
export { route } from "./route.ts";
export { type Approach, Sheet } from "./sheet.ts";
export { formatSvg } from "./svg.ts";
