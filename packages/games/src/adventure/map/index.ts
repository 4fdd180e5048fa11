export { type Cell, isCompass, OPPOSITE, STEP } from "./compass.ts";
export { layOut } from "./lay-out.ts";
export { type Link, linksOf, type Way } from "./links.ts";
export { type Approach, Sheet } from "./sheet.ts";
