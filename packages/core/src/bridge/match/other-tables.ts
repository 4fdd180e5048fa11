import type { Flow } from "../../engine/index.ts";
import type { BoardState } from "../board-state.ts";
import { type BySide, bySide } from "../seat.ts";
import { positionAfter } from "./deals.ts";
import type { FieldResult, RobotPair } from "./field.ts";
import { askReferee } from "./referee.ts";
import { nameRobots } from "./robot-field.ts";
import { type Reviewed, recordOf } from "./round.ts";
import { isBoardOver } from "./seating.ts";
import { fieldResultOf } from "./traveller.ts";
import type { BridgeMatch, MatchMove, OtherTableTask, TableRecord } from "./vocabulary.ts";

/** A Mitchell movement. It goes by the board's number, so a board has one field in any match. */
export const fieldTasks = (
  start: BoardState,
  field: readonly BySide<RobotPair>[],
): Required<OtherTableTask>[] =>
  field.map((table, place) => {
    const { EW } = field[(place + start.board.number - 1) % field.length] ?? table;
    return { kind: "otherTable", start, robots: { NS: table.NS, EW } };
  });

/** Has four robots play the same board, from the same start. */
export function playElsewhere(
  played: Reviewed,
  task: OtherTableTask,
): Flow<BridgeMatch, TableRecord> {
  function read(move: MatchMove): TableRecord | null {
    const ending = move.kind === "otherTable" && positionAfter(task.start, move.calls, move.cards);
    const isOver = ending && isBoardOver(played.conditions, ending);
    return isOver ? recordOf(ending, played.debrief.table) : null;
  }
  return askReferee(played, task, read, { kind: task.robots ? "badTable" : "notAsked" });
}

/** Each table is a move of its own, so a save keeps those that have finished. */
export function* playField(
  played: Reviewed,
  tasks: readonly Required<OtherTableTask>[],
): Flow<BridgeMatch, FieldResult[]> {
  const results: FieldResult[] = [];
  for (const [finished, task] of tasks.entries()) {
    const fieldProgress = { finished, tables: tasks.length };
    const waiting = { ...played, fieldProgress, tasksAhead: tasks.slice(finished) };
    const record = yield* playElsewhere(waiting, task);
    const { robots } = task;
    const names = bySide((side) => nameRobots(side, robots[side]));
    results.push({ ...fieldResultOf(record, names), robots });
  }
  return results;
}
