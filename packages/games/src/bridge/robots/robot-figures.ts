import { pickUp, seeded, unwrap } from "@parlor/core";
import {
  type Board,
  boardOf,
  type Card,
  type Contract,
  cardsPlayed,
  type Deal,
  imps,
  northSouthScore,
  openAuction,
  parOf,
  shuffleDeal,
  type TrickTable,
} from "@parlor/core/bridge";
import type { Solver } from "@parlor/solver";
import type { RobotTable } from "./robot-table.ts";

/** A mistake is a card that lowers its side's double-dummy total. */
export interface PlayFigures {
  readonly isLeadSafe: boolean;
  readonly declarerMistakes: number;
  /** After the opening lead. */
  readonly defenceMistakes: number;
}

export interface BoardFigures {
  readonly impsFromPar: number;
  /** `null` if no card was played. */
  readonly play: PlayFigures | null;
}

/** How far from par a contract is, when it is scored double dummy. `null` is a board passed out. */
export function impsFromPar(board: Board, contract: Contract | null, table: TrickTable): number {
  const score = contract
    ? northSouthScore(
        { contract, tricks: table[contract.declarer][contract.strain] },
        board.vulnerable,
      )
    : 0;
  return imps(Math.abs(score - parOf(table, board).score));
}

export function playFigures(
  solver: Solver,
  deal: Deal,
  contract: Contract,
  cards: readonly Card[],
): PlayFigures {
  const values = unwrap(solver.trace(deal, contract, cards));
  // Only declarer's side can lower declarer's total, and only the defenders can raise it.
  const [lead = 0, ...later] = values.slice(1).map((value, at) => value - (values[at] ?? value));
  return {
    isLeadSafe: lead === 0,
    declarerMistakes: later.filter((change) => change < 0).length,
    defenceMistakes: later.filter((change) => change > 0).length,
  };
}

/** Deals a board from the seed and its number alone, and measures what the robots make of it. */
export function measureBoard(
  robots: RobotTable,
  solver: Solver,
  { number, seed }: { readonly number: number; readonly seed: string },
  through: "auction" | "play",
): BoardFigures {
  const board = boardOf(number, shuffleDeal(pickUp(seeded(`${seed}/${number}`))));
  const start = { ...board, auction: openAuction(board.dealer), play: null };
  const { play } = unwrap(robots.finish(start, seed, through));
  const isPlayed = play && through === "play";
  return {
    impsFromPar: impsFromPar(board, play?.contract ?? null, unwrap(solver.table(board.deal))),
    play: isPlayed ? playFigures(solver, board.deal, play.contract, cardsPlayed(play)) : null,
  };
}

/** Means over the boards that were played; `null` if none was. */
export interface PlayMeans {
  readonly safeLeads: number | null;
  readonly declarerMistakes: number | null;
  readonly defenceMistakes: number | null;
}

export function meansOf(plays: readonly PlayFigures[]): PlayMeans {
  const mean = (key: keyof PlayFigures): number | null =>
    plays.length > 0 ? plays.reduce((sum, one) => sum + Number(one[key]), 0) / plays.length : null;
  return {
    safeLeads: mean("isLeadSafe"),
    declarerMistakes: mean("declarerMistakes"),
    defenceMistakes: mean("defenceMistakes"),
  };
}
