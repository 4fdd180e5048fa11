import type { Roll } from "../luck.ts";
import { entry, type Moment } from "./cells.ts";
import { isDark, spell } from "./conditions.ts";
import type { Obstacle, WorldEvent } from "./events.ts";
import { sceneryOf } from "./visibility.ts";
import { NONE, ROOM_CELL, type Text } from "./world.ts";

/** A turn being played out on a scratch copy of the cells, which is why the rules stay pure. */
export interface WorldTurn extends Moment {
  readonly cells: number[] | Int32Array;
  readonly roll: Roll;
  /** `null` in a search, which then spends nothing on words. */
  readonly events: WorldEvent[] | null;
  /** The cells that effects have set, so that a timer does not run on the turn that starts it. */
  readonly freshCells: number[];
  /** Whether the player was last told that it is dark. */
  seemsDark: boolean;
  onRule?(rule: number): void;
  onArrival?(room: number): void;
}

export function say(turn: WorldTurn, text: Text): void {
  if (!turn.events) return;
  const spelled = spell(turn, text);
  if (spelled !== "") turn.events.push({ kind: "said", text: spelled });
}

/** Gives `false`, so that an action can end with it. */
export function failWith(turn: WorldTurn, obstacle: Obstacle, thing: number = NONE): false {
  turn.events?.push({ kind: "balked", obstacle, thing });
  return false;
}

export function describe(turn: WorldTurn): void {
  if (!turn.events) return;
  turn.seemsDark = isDark(turn);
  turn.events.push(
    turn.seemsDark ? { kind: "darkness" } : { kind: "described", scenery: sceneryOf(turn) },
  );
}

export function noticeLight(turn: WorldTurn): void {
  if (turn.events && isDark(turn) !== turn.seemsDark) describe(turn);
}

export function arrive(turn: WorldTurn, room: number): void {
  const { visitedCell } = entry(turn.world.rooms, room);
  turn.cells[ROOM_CELL] = room;
  if (visitedCell !== NONE) turn.cells[visitedCell] = 1;
  turn.onArrival?.(room);
  describe(turn);
}
