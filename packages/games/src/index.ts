export { type Beat, narrate } from "./beat.ts";
export type { Box, Choice, PlainBox, Queries, Query, TalkingBox, Wording } from "./box.ts";
export { CATALOGUE, type Listing } from "./catalogue.ts";
export { choicesOf, type Reply, respond } from "./conversation.ts";
export { type Passage, say, type Tone } from "./passage.ts";
export { playOut } from "./play-out.ts";
export { type OpenedSave, openSave, restore } from "./restore.ts";
export { type Change, type Scene, type Seated, Table, type Think } from "./table.ts";
