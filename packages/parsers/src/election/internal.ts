// For Parlor's own packages and apps. None of this is promised to anyone else.
export { deckShape, electionShapes } from "./shapes.ts";
export { parseState } from "./state.ts";
