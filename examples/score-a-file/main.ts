// Scores each board of a PBN or LIN file, and sets it beside best play: main.ts FILE
import { readFileSync } from "node:fs";
import { northSouthScore, parOf } from "parlor/core/bridge";
import { formatProblem } from "parlor/parsers";
import { type BoardRecord, factsOf, formatContract, parseBoards } from "parlor/parsers/bridge";
import { createSolver } from "parlor/solver";

const solver = createSolver();

function describe(record: BoardRecord): string {
  const { deal, dealer, vulnerable } = record;
  const { contract, declarer, tricks } = factsOf(record);
  if (contract === "Pass") return "passed out";
  if (!contract || !declarer || tricks === null || !vulnerable) return "no result to score";

  const score = northSouthScore({ contract: { ...contract, declarer }, tricks }, vulnerable);
  const played = `${formatContract(contract)} by ${declarer}, ${tricks} tricks, NS ${score}`;
  if (!deal || !dealer) return played;

  const table = solver.table(deal);
  if (!table.ok) return `${played}; not solved, as ${table.error.reason}`;
  const par = parOf(table.value, { dealer, vulnerable });
  return `${played}; best play takes ${table.value[declarer][contract.strain]}, par NS ${par.score}`;
}

const [file] = process.argv.slice(2);
if (!file) throw new Error("Name a PBN or LIN file.");

const { records, findings } = parseBoards(readFileSync(file));
for (const finding of findings) console.error(formatProblem(file, finding));
for (const record of records) console.log(`Board ${record.board ?? "?"}: ${describe(record)}`);
