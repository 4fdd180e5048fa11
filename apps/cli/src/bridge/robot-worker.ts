import { parentPort } from "node:worker_threads";
import type { RobotOptions } from "@parlor/bots/bridge";
import type { Result } from "@parlor/core";
import {
  autoplay,
  type BoardFigures,
  type Hindrance,
  type Hint,
  hintFor,
  measureBoard,
  RobotTable,
} from "@parlor/games/bridge/internal";
import type { BoardRecord } from "@parlor/parsers/bridge";
import { createSolver, type Solver } from "@parlor/solver";
import { expose } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";

/** The same for every board of a run. */
export interface Orders extends Pick<RobotOptions, "strength" | "scoring"> {
  readonly seed: string;
  readonly through: "auction" | "play";
}

export interface RobotWork {
  hint(record: BoardRecord, orders: Orders): Result<Hint, Hindrance>;
  autoplay(record: BoardRecord, orders: Orders): Result<BoardRecord, Hindrance>;
  measure(number: number, orders: Orders): BoardFigures;
}

let table: RobotTable | undefined;
let solver: Solver | undefined;

function tableFor(orders: Orders): RobotTable {
  table ??= new RobotTable(orders);
  return table;
}

const work: RobotWork = {
  hint: (record, orders) => hintFor(tableFor(orders), record, orders.seed),
  autoplay: (record, orders) => autoplay(tableFor(orders), record, orders.seed, orders.through),
  measure(number, orders) {
    solver ??= createSolver();
    return measureBoard(tableFor(orders), solver, { number, seed: orders.seed }, orders.through);
  },
};

if (parentPort) expose(work, nodeEndpoint(parentPort));
