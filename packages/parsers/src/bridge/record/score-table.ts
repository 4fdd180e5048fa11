import { type FinalBid, type Seat, tricksNeeded } from "@parlor/core/bridge";
import { parseContract } from "../notation/contract.ts";
import { parseSeat } from "../notation/spelling.ts";
import { readResult } from "../pbn/fields.ts";
import { tableOf } from "../pbn/table.ts";
import { scoreFor } from "./facts.ts";
import type { BoardRecord } from "./record.ts";
import { readStatedScores, type StatedScores } from "./stated-score.ts";

/** One row of a ScoreTable. */
export interface ListedResult {
  /** Every cell, by column name in lower case. */
  readonly cells: ReadonlyMap<string, string>;
  readonly contract: FinalBid | "Pass" | null;
  readonly declarer: Seat | null;
  readonly tricks: number | null;
  readonly stated: StatedScores;
  /** North-South's, worked out from the result. */
  readonly earned: number | null;
  readonly isLegible: boolean;
}

const UNWRITTEN = { contract: null, declarer: null, tricks: null };

export const listedResults = (record: BoardRecord): ListedResult[] =>
  tableOf(record, "ScoreTable").map((cells) => {
    const written = parseContract(cells.get("contract") ?? "");
    const seat = parseSeat(cells.get("declarer") ?? "");
    const { contract, ...inContract } = written.ok ? written.value : UNWRITTEN;
    const declarer = seat.ok ? seat.value : inContract.declarer;
    const needed = contract && contract !== "Pass" ? tricksNeeded(contract) : null;
    const result = readResult(cells.get("result") ?? "-", declarer, needed);
    const tricks = (result.ok ? result.value : null) ?? inContract.tricks;
    const earned = scoreFor({ contract, declarer, tricks }, record.vulnerable);
    const stated = readStatedScores(cells, earned);
    const isLegible = result.ok && (written.ok || !cells.has("contract"));
    return { cells, contract, declarer, tricks, stated, earned, isLegible };
  });
