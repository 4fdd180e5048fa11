// For Parlor's own packages and apps. None of this is promised to anyone else.
export { electionBot } from "./rival.ts";
