// For Parlor's own packages and apps. None of this is promised to anyone else.
export type { Strength } from "@parlor/core/bridge";
export { STRENGTHS } from "@parlor/core/bridge/internal";
export { describeMeaning, nameMeaning } from "./bidding/describe-meaning.ts";
