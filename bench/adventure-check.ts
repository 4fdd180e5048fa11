// What `adventure check` makes of each Scott Adams game in a folder, with its default limits.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { unwrap } from "parlor/core";
import { checkAdventure, openAdventure } from "parlor/games/adventure";
import { printTable, whole } from "./measure.ts";

const SECONDS = 30;
const BYTES = 2 ** 30;
const NO_WIN = "none";

/** It stops once the search for a win is over, and replays the win through the parser. */
function measure(path: string): string[] {
  const options = unwrap(openAdventure("game", readFileSync(path, "latin1"), "random"));
  const elapsed = (): number => performance.now() / 1000;
  const report = checkAdventure(options, {
    bytes: BYTES,
    spent: ({ stage }) =>
      stage === "win" ? elapsed() / SECONDS : Math.max(0.95, elapsed() / SECONDS),
  });
  const { winnable, walkthrough, walkthroughUnder: under, isChancy, states } = report;
  const luck = under?.chance === "random" ? `seed ${under.seed}` : under?.chance;
  return [
    winnable === "yes" ? String(walkthrough.length) : NO_WIN,
    (isChancy && luck) || "",
    elapsed().toFixed(1),
    whole(states),
    whole(process.resourceUsage().maxRSS / 1024),
  ];
}

/** A process for each game, so that its time and memory are its own. */
function measureApart(path: string): string[] {
  const command = [...process.execArgv, fileURLToPath(import.meta.url)];
  const env = { ...process.env, PARLOR_GAME: path };
  return execFileSync(process.execPath, command, { env, encoding: "utf8" }).trim().split("\t");
}

const { PARLOR_GAME: game, PARLOR_GAMES: games, PARLOR_REFERENCE: reference } = process.env;
const folder = games ?? (reference && join(reference, "adventure", "games"));
if (game) {
  console.log(measure(game).join("\t"));
} else if (folder) {
  const files = readdirSync(folder).filter((file) => /\.(dat|sao)$/i.test(file));
  const rows = files.map((file) => [file, ...measureApart(join(folder, file))]);
  const wins = rows.filter(([, commands]) => commands !== NO_WIN).length;
  printTable(`Won ${wins} of ${rows.length} Scott Adams games`, [
    ["Game", "Commands", "Chance", "Seconds", "States", "Peak MB"],
    ...rows,
  ]);
} else {
  console.log("\nSet PARLOR_GAMES to a folder of Scott Adams games to time the checker on them.");
}
