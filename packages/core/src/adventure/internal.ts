// For Parlor's own packages and apps. None of this is promised to anyone else.
export { DIRECTIONS, type Direction } from "./direction.ts";
export { LUCKS, type Luck, type Roll } from "./luck.ts";
export { type AdventureResult, RESULTS } from "./result.ts";
export { isReady as isScottActionReady } from "./scott/actions.ts";
export {
  areHandsFull as areScottHandsFull,
  flagCell as scottFlagCell,
  LAMP as SCOTT_LAMP,
  SCOTT_CELL,
  SLOT_COUNT as SCOTT_SLOT_COUNT,
  scottResult,
  scottSight,
  startingScottCells,
} from "./scott/cells.ts";
export * from "./scott/command.ts";
export { applyEffect as applyScottEffect } from "./scott/effects.ts";
export type { ScottEvent, ScottNotice, ScottSight } from "./scott/event.ts";
export { isScottRefusal } from "./scott/event.ts";
export type { ScottState } from "./scott/game.ts";
export type { ScottPlay } from "./scott/play.ts";
export * from "./scott/tables.ts";
export { playScottOpening, playScottTurn } from "./scott/turn.ts";
export { cellAt, entry, type Moment, mostPoints, scoreOf } from "./world/cells.ts";
export type { WorldCommand } from "./world/command.ts";
export { isDark, passes, scopeOf, spell } from "./world/conditions.ts";
export type { Obstacle, Scenery, Sighting, WorldEvent } from "./world/events.ts";
export { commandOf, mayOmit, type WorldState } from "./world/game.ts";
export * from "./world/locations.ts";
export { isSetOffBy, verbFor } from "./world/perform.ts";
export { isWithinReach, playCommand, playDeed } from "./world/play-turn.ts";
export type { WorldTurn } from "./world/turn.ts";
export { topicsOnOffer } from "./world/visibility.ts";
export * from "./world/world.ts";
