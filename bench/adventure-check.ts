// How long the checker takes to find a win in each of the reference Scott Adams games.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { unwrap } from "parlor/core";
import { parseScott } from "parlor/parsers/adventure";
import { Meter, scottGoal, solveScott } from "../packages/bots/dist/adventure/internal.js";
import { printTable, whole } from "./measure.ts";

const MOST_SECONDS = 60;
const MEGABYTE = 2 ** 20;

function measure(folder: string, file: string): string[] {
  const tables = unwrap(parseScott(readFileSync(join(folder, file), "latin1")));
  const start = performance.now();
  const elapsed = (): number => (performance.now() - start) / 1000;
  const meter = new Meter({ bytes: 256 * MEGABYTE, spent: () => elapsed() / MOST_SECONDS });
  const win = solveScott(tables, scottGoal(tables), null, "never", meter);
  const seconds = elapsed();
  const { states, bytes } = meter.progress;
  return [
    file,
    win.kind === "found" ? `${win.commands.length} commands` : win.kind,
    seconds.toFixed(2),
    whole(states),
    whole(states / seconds),
    whole(bytes / MEGABYTE),
    whole(process.resourceUsage().maxRSS / 1024),
  ];
}

const reference = process.env.PARLOR_REFERENCE;
if (reference) {
  const folder = join(reference, "adventure", "games");
  const files = readdirSync(folder).filter((file) => /\.(dat|sao)$/.test(file));
  printTable("Finding a win, with no luck", [
    ["Game", "Win", "Seconds", "States", "States a second", "Search's MB", "Process's peak MB"],
    ...files.map((file) => measure(folder, file)),
  ]);
} else {
  console.log("\nSet PARLOR_REFERENCE to time the checker on Scott Adams games.");
}
