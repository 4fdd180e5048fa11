// Whether a move, an undo and a save cost more in a game that is ten times as long.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { begin, type Playthrough, play, undo, unwrap, type Vocabulary } from "parlor/core";
import { bridgeMatch } from "parlor/core/bridge";
import { adventureBox, openAdventure } from "parlor/games/adventure";
import { matchOptions } from "parlor/games/bridge";
import { electionBox, electionOptions } from "parlor/games/election";
import { encodeSave } from "../apps/cli/src/files/saves/encode.ts";
import { lockSave } from "../apps/cli/src/files/saves/lock.ts";
import { writeSave } from "../apps/cli/src/files/saves/save-file.ts";
import { writeWhole } from "../apps/cli/src/files/write.ts";
import { generateWorld } from "./generated-world.ts";
import { median, printTable } from "./measure.ts";

const RUNS = 7;
/** Costs rise and fall within a page of the log, so a figure is the mean over a whole one. */
const PAGE = 1024;
const SAVES = 32;

type Moment = Playthrough<Vocabulary>;

const TRICKS = { S: 7, H: 7, D: 7, C: 7, NT: 7 };
/** Solving is no part of the engine, so the referee's answers are made up. */
const RULINGS: Readonly<Record<string, unknown>> = {
  analysis: {
    kind: "analysis",
    table: { N: TRICKS, E: TRICKS, S: TRICKS, W: TRICKS },
    mistakes: [],
  },
  otherTable: { kind: "otherTable", calls: ["P", "P", "P", "P"], cards: [] },
};

/** The first move on offer; but the highest call, so that every board is played out. */
function playOn(moment: Moment): Moment {
  const prompt = moment.game.prompt(moment.state);
  if (!prompt) throw new Error("The game ended too soon");
  const { moves } = prompt.offer;
  return unwrap(play(moment, RULINGS[prompt.id] ?? moves.at(prompt.id === "call" ? -1 : 0)));
}

function playTo(start: Moment, length: number): Moment {
  let moment = start;
  while (moment.turns.length < length) moment = playOn(moment);
  return moment;
}

/** Processor milliseconds for each item, the system's included. */
async function costOf<Item>(
  items: readonly Item[],
  work: (item: Item) => unknown,
): Promise<number> {
  const start = process.cpuUsage();
  for (const item of items) await work(item);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / items.length;
}

const folder = mkdtempSync(join(tmpdir(), "parlor-bench-"));
const file = join(folder, "save.json");
const unlock = await lockSave(file);

async function measure(from: Moment, count: number): Promise<Record<string, number>> {
  // The first move from an old moment has a flow to run again.
  let latest = playOn(from);
  const moments: Moment[] = [];
  const move = await costOf(Array.from({ length: count }), () => {
    latest = playOn(latest);
    latest.game.view(latest.state, latest.turns.recent[0]?.seat ?? "");
    moments.push(latest);
  });
  const some = moments.filter((_, at) => at % (count / SAVES) === 0);
  await writeSave(file, some[SAVES / 2] ?? from);
  const bytes = readFileSync(file);
  return {
    "A move and a view": move,
    "Undo, and a move": await costOf(moments, () => {
      latest = undo(latest) ?? latest;
      playOn(latest);
    }),
    "Encoding the save": await costOf(some, encodeSave),
    "Saving to a file": await costOf(some, (moment) => writeSave(file, moment)),
    "Writing as many bytes": await costOf(some, () =>
      writeWhole(`${file}.copy`, Readable.from([bytes])),
    ),
  };
}

async function compare(title: string, start: Moment, length: number, count = PAGE): Promise<void> {
  const short = playTo(start, length / 10);
  const long = playTo(short, length);
  const runs: Record<string, number>[][] = [];
  for (let run = 0; run < RUNS; run++)
    runs.push([await measure(short, count), await measure(long, count)]);
  printTable(`${title}: processor milliseconds`, [
    ["", `Move ${length / 10}`, `Move ${length}`, "Ratio"],
    ...Object.keys(runs[0]?.[0] ?? {}).map((name) => {
      const [early = 0, late = 0] = [0, 1].map((at) =>
        median(runs.map((run) => run[at]?.[name] ?? Number.NaN)),
      );
      return [name, early.toFixed(3), late.toFixed(3), (late / early).toFixed(2)];
    }),
  ]);
}

const seed = "bench";
const match = matchOptions({ boards: 1000 });
const world = unwrap(openAdventure("bench", generateWorld(100)));
const race = electionOptions({ rules: "campaign", turns: 50 });
await compare(
  "Bridge, 61 moves a board",
  begin({ game: bridgeMatch, options: match, seed }),
  61 * 980,
);
await compare("An adventure", begin({ game: adventureBox.game, options: world, seed }), 10_000);
await compare("The election", begin({ game: electionBox.game, options: race, seed }), 200, 32);
unlock();
rmSync(folder, { recursive: true });
