// Full tables by our solver and by libdds, turn about on the same random deals, one thread each.
// It needs g++ and Debian's libdds-dev. PARLOR_DEALS is how many deals, or one deal in PBN.
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { pickUp, seeded, unwrap } from "parlor/core";
import { type Deal, SEATS, SUITS, shuffleDeal } from "parlor/core/bridge";
import { formatDeal, parseDeal } from "parlor/parsers/bridge";
import { createSolver } from "parlor/solver";
import { printTable, whole } from "./measure.ts";

const MEGABYTE = 2 ** 20;

function dealsToSolve(wanted: string): Deal[] {
  if (!/^\d+$/.test(wanted)) return [unwrap(parseDeal(wanted))];
  const dice = pickUp(seeded(process.env.PARLOR_SEED ?? "solver"));
  return Array.from({ length: Number(wanted) }, () => shuffleDeal(dice));
}

/** For the whole process, so the time that V8 spends compiling is counted against us. */
function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const folder = mkdtempSync(join(tmpdir(), "parlor-"));
const yardstick = join(folder, "libdds");
execFileSync("g++", [
  "-O2",
  fileURLToPath(new URL("libdds.cpp", import.meta.url)),
  "-ldds",
  "-o",
  yardstick,
]);
const libdds = spawn(yardstick, { stdio: ["pipe", "pipe", "inherit"] });
const answers = createInterface({ input: libdds.stdout })[Symbol.asyncIterator]();

const deals = dealsToSolve(process.env.PARLOR_DEALS ?? "200");
const solver = createSolver();
const totals = { ours: 0, theirs: 0, theirKilobytes: 0, disagreements: 0 };
for (const deal of deals) {
  const start = cpuMilliseconds();
  const table = unwrap(solver.table(deal));
  totals.ours += cpuMilliseconds() - start;

  libdds.stdin.write(`${formatDeal(deal)}\n`);
  const [milliseconds = Number.NaN, kilobytes = 0, ...cells] = String((await answers.next()).value)
    .split(" ")
    .map(Number);
  totals.theirs += milliseconds;
  totals.theirKilobytes = kilobytes;
  const ours = [...SUITS, "NT" as const].flatMap((strain) =>
    SEATS.map((seat) => table[seat][strain]),
  );
  if (ours.join() !== cells.join()) {
    totals.disagreements += 1;
    console.error(`The tables differ on ${formatDeal(deal)}`);
  }
}
libdds.stdin.end();
rmSync(folder, { recursive: true });

const { cardsSearched, peakBytes } = solver.usage();
const each = (total: number): string => whole(total / deals.length);
const ourPeak = `${whole(peakBytes / MEGABYTE)} (${whole(process.resourceUsage().maxRSS / 1024)} with Node)`;
printTable(`${whole(deals.length)} tables, of which ${totals.disagreements} differ`, [
  ["Solver", "CPU ms a table", "Against libdds", "Cards searched a table", "Peak MB"],
  [
    "Parlor",
    each(totals.ours),
    (totals.ours / totals.theirs).toFixed(2),
    each(cardsSearched),
    ourPeak,
  ],
  ["libdds", each(totals.theirs), "1.00", "not counted", whole(totals.theirKilobytes / 1024)],
]);
if (totals.disagreements > 0) process.exitCode = 1;
