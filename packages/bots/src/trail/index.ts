export { createGuide } from "./guide.ts";
