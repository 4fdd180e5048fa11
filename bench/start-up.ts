// How long the program takes to start, beside Node doing nothing.
import { execFileSync } from "node:child_process";
import { median, PARLOR, printTable, secondsFor, whole } from "./measure.ts";

const RUNS = 21;
const commands = Object.entries({
  "Bare Node": ["--eval", ""],
  "`parlor --help`": [PARLOR, "--help"],
  "`npm start -- --help`": [process.env.PARLOR_NPM ?? "", "start", "--", "--help"],
});

const runs = Array.from({ length: RUNS }, () =>
  commands.map(([, args]) =>
    secondsFor(() => execFileSync(process.execPath, args, { stdio: "ignore" })),
  ),
);
const seconds = commands.map((_, command) => median(runs.map((run) => run[command] ?? Number.NaN)));

printTable(`Start-up, median of ${RUNS} interleaved runs`, [
  ["Command", "Milliseconds", "Against bare Node"],
  ...commands.map(([name], command) => {
    const [bare = 0, own = 0] = [seconds[0], seconds[command]];
    return [name, whole(own * 1000), (own / bare).toFixed(2)];
  }),
]);
