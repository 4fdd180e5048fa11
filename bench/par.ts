// How far the robots' contracts are from par, beside WBridge5's. PARLOR_DEALS says on how many fresh deals.

import { pickUp, seeded, unwrap } from "parlor/core";
import {
  type Auction,
  type Board,
  boardOf,
  contractOf,
  openAuction,
  shuffleDeal,
  type TrickTable,
} from "parlor/core/bridge";
import { createSolver } from "parlor/solver";
import { impsFromPar } from "../packages/games/dist/bridge/robots/robot-figures.js";
import { RobotTable } from "../packages/games/dist/bridge/robots/robot-table.js";
import { referenceBoards } from "./card-play/reference.ts";
import { meanAndError, printTable, whole } from "./measure.ts";

const { PARLOR_SEED = "robots", PARLOR_DEALS = 1000, PARLOR_REFERENCE } = process.env;
const [robots, solver, dice] = [new RobotTable(), createSolver(), pickUp(seeded(PARLOR_SEED))];

function distance(board: Board, auction: Auction, table: TrickTable): number {
  const contract = contractOf(auction);
  return impsFromPar(board, contract === "Pass" ? null : contract, table);
}

function ours(board: Board, table: TrickTable): number {
  const start = { ...board, auction: openAuction(board.dealer), play: null };
  return distance(board, unwrap(robots.finish(start, PARLOR_SEED, "auction")).auction, table);
}

const fresh = Array.from({ length: Number(PARLOR_DEALS) }, (_, at) => {
  const board = boardOf(at + 1, shuffleDeal(dice));
  const table = unwrap(solver.table(board.deal));
  return { none: ours({ ...board, vulnerable: "None" }, table), usual: ours(board, table) };
});
// WBridge5's figure is from its own record, so it is on other deals than ours.
const theirs = PARLOR_REFERENCE ? referenceBoards() : [];
const rows = Object.entries({
  "Parlor, fresh deals, nobody vulnerable": fresh.map(({ none }) => none),
  "Parlor, fresh deals, the usual vulnerabilities": fresh.map(({ usual }) => usual),
  "WBridge5, its own deals, nobody vulnerable": theirs.map(({ board, auction, table }) =>
    distance(board, auction, table),
  ),
}).filter(([, imps]) => imps.length > 0);

printTable("The contract's distance from par, in IMPs a board", [
  ["Bidder", "Deals", "Mean", "Standard error"],
  ...rows.map(([name, imps]) => {
    const { mean, error } = meanAndError(imps);
    return [name, whole(imps.length), mean.toFixed(2), error.toFixed(2)];
  }),
]);
