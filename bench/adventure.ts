// How the cost of compiling a world, and of answering a command, grows with its rooms.
import { begin, unwrap } from "parlor/core";
import { respond, Table } from "parlor/games";
import { adventureBox, openAdventure } from "parlor/games/adventure";
import { generateWorld } from "./generated-world.ts";
import { median, printTable, secondsFor, whole } from "./measure.ts";

const SIZES = [1000, 10_000];
const RUNS = 5;
const ROUND = [
  "east",
  "look",
  "take all",
  "south",
  "inventory",
  "drop all",
  "west",
  "frob",
  "north",
];
const ROUNDS = 100;

async function measure(rooms: number, run: number): Promise<{ compile: number; command: number }> {
  // The latest file is remembered, so each run's must differ.
  const source = `${generateWorld(rooms)}\n# ${run}\n`;
  const compile = secondsFor(() => unwrap(openAdventure("bench", source)));
  const options = unwrap(openAdventure("bench", source));
  const table = new Table(adventureBox, begin({ game: adventureBox.game, options, seed: "bench" }));
  const start = performance.now();
  for (let round = 0; round < ROUNDS; round++) {
    for (const line of ROUND) {
      await respond(table, line);
      table.scene();
    }
  }
  return { compile, command: (performance.now() - start) / (ROUNDS * ROUND.length) };
}

const runs = SIZES.map((): { compile: number; command: number }[] => []);
for (let run = 0; run < RUNS; run++) {
  for (const [size, rooms] of SIZES.entries()) runs[size]?.push(await measure(rooms, run));
}
const compiles = runs.map((results) => median(results.map(({ compile }) => compile)));
const commands = runs.map((results) => median(results.map(({ command }) => command)));
const growth = ([small = 0, large = 0]: readonly number[]): string => (large / small).toFixed(1);

printTable("A generated world", [
  ["Rooms", "Seconds to compile", "Milliseconds a command"],
  ...SIZES.map((rooms, size) => [
    whole(rooms),
    `${compiles[size]?.toFixed(2)}`,
    `${commands[size]?.toFixed(2)}`,
  ]),
  ["Ratio", growth(compiles), growth(commands)],
]);
