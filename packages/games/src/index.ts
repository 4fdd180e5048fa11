export * from "./autosave.ts";
export * from "./beat.ts";
export type * from "./box.ts";
export * from "./catalogue.ts";
export {
  attempt,
  choicesOf,
  NO_CLOCK,
  obey,
  pendingQuestion,
  type Reply,
  respond,
} from "./conversation.ts";
export * from "./passage.ts";
export * from "./play-out.ts";
export { type OpenedSave, openSave, restore } from "./restore.ts";
export * from "./seed.ts";
export { type Change, type Scene, type Seated, Table, type Think } from "./table.ts";
