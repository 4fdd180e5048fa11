import type { RobotOptions } from "@parlor/bots/bridge";
import type { Result } from "@parlor/core";
import type { BySide, ConventionCard } from "@parlor/core/bridge";
import {
  autoplay,
  type BoardFigures,
  type Hint,
  hintFor,
  measureBoard,
  type Obstacle,
  RobotTable,
  systemsFor,
} from "@parlor/games/bridge/frontend";
import type { BoardRecord } from "@parlor/parsers/bridge";
import { createSolver, type Solver } from "@parlor/solver";

/** The same for every board of a run. */
export interface Orders extends Pick<RobotOptions, "strength" | "scoring"> {
  readonly cards: BySide<ConventionCard>;
  readonly seed: string;
  readonly through: "auction" | "play";
}

interface BoardTask {
  readonly record: BoardRecord;
  readonly orders: Orders;
}

let table: RobotTable | undefined;
let solver: Solver | undefined;

function tableFor(orders: Orders): RobotTable {
  table ??= new RobotTable({ ...orders, system: systemsFor(orders.cards) });
  return table;
}

export const hint = ({ record, orders }: BoardTask): Result<Hint, Obstacle> =>
  hintFor(tableFor(orders), record, orders.seed);

export const play = ({ record, orders }: BoardTask): Result<BoardRecord, Obstacle> =>
  autoplay(tableFor(orders), record, orders.seed, orders.through);

export function measure({ number, orders }: { number: number; orders: Orders }): BoardFigures {
  solver ??= createSolver();
  return measureBoard(tableFor(orders), solver, { number, seed: orders.seed }, orders.through);
}
