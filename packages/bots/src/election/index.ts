export { createRival } from "./rival.ts";
