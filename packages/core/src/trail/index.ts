export type { EditionName } from "./edition.ts";
export type { TrailEvent } from "./events.ts";
export { trail } from "./game.ts";
export type { TrailOutcome } from "./outcome.ts";
export type {
  Trail,
  TrailMove,
  TrailOptions,
  TrailPromptId,
  TrailRefusal,
  TrailView,
} from "./types.ts";
