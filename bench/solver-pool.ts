// Whether two workers solve a file twice as fast as one, start-up included.
import { execFileSync } from "node:child_process";
import { median, PARLOR, printTable, secondsFor } from "./measure.ts";

const BOARDS = 100;
const RUNS = 3;

const parlor = (args: readonly string[], input = ""): string =>
  execFileSync(process.execPath, [PARLOR, "bridge", ...args], { input, encoding: "utf8" });

const file = parlor(["deal", "-n", String(BOARDS), "--seed", "pool", "--to", "pbn"]);
const secondsOn = (threads: number): number =>
  secondsFor(() => parlor(["solve", "-", "--json", "--threads", String(threads)], file));
const runs = Array.from({ length: RUNS }, () => ({ one: secondsOn(1), two: secondsOn(2) }));
const [one, two] = [median(runs.map((run) => run.one)), median(runs.map((run) => run.two))];

printTable(`Solving ${BOARDS} boards`, [
  ["Workers", "Seconds", "Speed against one"],
  ["1", one.toFixed(1), "1.00"],
  ["2", two.toFixed(1), (one / two).toFixed(2)],
]);
