export type { EditionName } from "./edition.ts";
export type { TrailEvent } from "./events.ts";
export { trail } from "./game.ts";
export type {
  Trail,
  TrailMove,
  TrailOptions,
  TrailOutcome,
  TrailPromptId,
  TrailRefusal,
  TrailView,
} from "./types.ts";
