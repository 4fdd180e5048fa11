// For Parlor's own packages and apps. None of this is promised to anyone else.
export { recount, summarise } from "./beat.ts";
export type { QueryValues } from "./box.ts";
export { listingOf } from "./catalogue.ts";
export { NO_CLOCK } from "./conversation.ts";
export { capitalise, counted, sentence } from "./passage.ts";
export { SEED_BYTES, seedFrom } from "./seed.ts";
export type { Store } from "./session/autosave.ts";
export { BOT_TROUBLE, type BotHost } from "./session/bot-runner.ts";
export {
  type Answer,
  isWaiting,
  type Request,
  type SeatClient,
  type Snapshot,
  type Trouble,
  type Update,
} from "./session/client.ts";
export { createHandOver, type HandOver, isHarmlessCommand } from "./session/hand-over.ts";
export { type Frame, type Pace, Pacer, type Stage } from "./session/pacer.ts";
export { Room } from "./session/room.ts";
