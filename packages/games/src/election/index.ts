export { electionBox, electionOptions } from "./box.ts";
