import type { TrickTable } from "@parlor/core/bridge";
import { parOfRecord, type RecordPar } from "@parlor/games/bridge/frontend";
import { useEffect, useState } from "preact/hooks";
import type { Listed } from "../files/read-boards.ts";
import type { TableQueue } from "./table-queue.ts";

const REDRAW_MS = 150;

/** Keeps the solving going, these boards first, and redraws as tables arrive. */
export function useSolving(solving: TableQueue, inView: readonly Listed[]): void {
  const [, setRedraws] = useState(0);
  const keys = inView.flatMap(({ solvable }) => solvable?.key ?? []);

  useEffect(() => solving.want(keys), [solving, keys.join()]);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stopWatching = solving.watch(() => {
      timer ??= setTimeout(() => {
        timer = undefined;
        setRedraws((count) => count + 1);
      }, REDRAW_MS);
    });
    return () => {
      stopWatching();
      clearTimeout(timer);
    };
  }, [solving]);
}

export interface Solution {
  readonly table: TrickTable;
  /** An ending has none. */
  readonly par: RecordPar | null;
}

const solutions = new WeakMap<Listed, Solution>();

/** `null` until the board is solved, and then always the same object. */
export function solutionOf(solving: TableQueue, board: Listed): Solution | null {
  const table = board.solvable && solving.tables.get(board.solvable.key);
  if (!table) return null;
  const solution = solutions.get(board) ?? { table, par: parOfRecord(board.record, table) };
  solutions.set(board, solution);
  return solution;
}
