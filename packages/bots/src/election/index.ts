export { createRival, electionBot } from "./rival.ts";
