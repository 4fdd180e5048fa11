// For Parlor's own packages and apps. None of this is promised to anyone else.
export { BOARD, CHANGES, DIRECTIONS, type Piece } from "./rules.ts";
