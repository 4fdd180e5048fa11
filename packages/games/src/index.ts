export { CATALOGUE, type Listing } from "./catalogue.ts";
export { playOut } from "./play-out.ts";
export { type OpenedSave, openSave, restore } from "./restore.ts";
export { type Beat, narrate } from "./session/beat.ts";
export type { Box, Choice, PlainBox, Queries, Query, TalkingBox, Wording } from "./session/box.ts";
export { choicesOf, type Reply, respond } from "./session/conversation.ts";
export { type Change, type Scene, type Seated, Table, type Think } from "./session/table.ts";
export { type Passage, say, type Tone } from "./text/passage.ts";
