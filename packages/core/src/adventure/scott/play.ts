import type { Roll } from "../luck.ts";
import { type AdventureResult, RESULTS } from "../result.ts";
import { SCOTT_CELL, type ScottCells, scottSight } from "./cells.ts";
import type { ScottEvent, ScottNotice } from "./event.ts";
import type { ScottTables } from "./tables.ts";

/** Lets a search follow a turn without the cost of its events. */
export interface ScottObserver {
  fired(action: number): void;
  said(message: number): void;
  noticed?(notice: ScottNotice): void;
}

/**
 * What the rules work on. They write to `cells` in place, so a search can keep one of these and
 * copy each position into it. Without `events`, none are built.
 */
export interface ScottPlay {
  readonly tables: ScottTables;
  readonly cells: ScottCells;
  readonly roll: Roll;
  readonly events?: ScottEvent[];
  readonly observer?: ScottObserver;
}

export function notify({ events, observer }: ScottPlay, notice: ScottNotice): void {
  observer?.noticed?.(notice);
  events?.push({ kind: "notice", notice });
}

export function markRedraw({ cells, events }: ScottPlay): void {
  events?.push({ kind: "glanced", sight: scottSight(cells) });
}

export function finish({ cells, events }: ScottPlay, result: AdventureResult): void {
  cells[SCOTT_CELL.result] = RESULTS.indexOf(result) + 1;
  events?.push({ kind: "ended", result });
}
