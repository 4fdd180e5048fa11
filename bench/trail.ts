// How many of the guide's parties reach Oregon, and how long the built program takes to find out.
import { execFileSync } from "node:child_process";
import { PARLOR, printTable, secondsFor } from "./measure.ts";

const GAMES = 10_000;
const CASES = [
  ["1975", "2"],
  ["modern", "2"],
  ["modern", "4"],
] as const;

const rows = CASES.map(([rules, shot]) => {
  const flags = [
    "--games",
    String(GAMES),
    "--rules",
    rules,
    "--shot-seconds",
    shot,
    "--seed",
    "bench",
  ];
  let output = "";
  const seconds = secondsFor(() => {
    output = execFileSync(process.execPath, [PARLOR, "simulate", "trail", ...flags, "--json"], {
      encoding: "utf8",
    });
  });
  const share = (100 * JSON.parse(output).outcomes.arrived) / GAMES;
  return [rules, `${shot} s`, `${share.toFixed(2)}%`, seconds.toFixed(1)];
});

printTable("The guide, 10,000 games each", [["Rules", "Shot", "Arrived", "Seconds"], ...rows]);
