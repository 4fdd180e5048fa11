// How fast the built program converts played boards, in how much memory, and how that scales.
import { spawnSync } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Bot, pick, pickUp } from "parlor/core";
import { type BridgeBoard, bridgeBoard } from "parlor/core/bridge";
import { playOut } from "parlor/games";
import {
  type BoardFormat,
  type BoardRecord,
  createBoardWriter,
  recordOfState,
} from "parlor/parsers/bridge";
import { PARLOR, printTable, secondsFor, whole } from "./measure.ts";

const DISTINCT = 2000;
const [FEW, MANY] = [10_000, 100_000];
const REPORT_MEMORY =
  "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";
/** The least that any converter must do. */
const COPY_LINES = `
  const out = fs.createWriteStream(process.argv[2]);
  readline.createInterface(fs.createReadStream(process.argv[1])).on("line", (line) => out.write(line + "\\n"));`;

/** Bids low or passes, for auctions of a usual length, and then plays all 52 cards at random. */
const player: Bot<BridgeBoard> = {
  advise({ prompt, view, chance }) {
    const { moves } = prompt.offer;
    const calls =
      view.auction.calls.length === 0
        ? moves.slice(1, 6)
        : [...moves.slice(0, 4), ...moves.slice(0, 1), ...moves.slice(0, 1)];
    return { move: pick(pickUp(chance), prompt.id === "call" ? calls : moves), why: "" };
  },
};

const TAGS = ["Event", "Site", "West", "North", "East", "South"].map((name) => ({
  name,
  value: `The ${name}`,
}));
const played: BoardRecord[] = Array.from({ length: DISTINCT }, (_, seed) => ({
  ...recordOfState(playOut({ game: bridgeBoard, options: {}, seed: String(seed) }, player).state),
  tags: TAGS,
}));

const folder = mkdtempSync(join(tmpdir(), "parlor-bench-"));

function fileOf(format: BoardFormat, count: number): string {
  const path = join(folder, `${count}.${format}`);
  const writer = createBoardWriter(format);
  for (let done = 0; done < count; done += DISTINCT) {
    appendFileSync(
      path,
      played
        .map((record, place) => writer.push({ ...record, board: String(done + place + 1) }))
        .join(""),
    );
  }
  appendFileSync(path, writer.end());
  return path;
}

function run(...args: string[]): { seconds: number; megabytes: number } {
  let report = "";
  const seconds = secondsFor(() => {
    const { status, stderr } = spawnSync(process.execPath, ["--import", REPORT_MEMORY, ...args], {
      encoding: "utf8",
    });
    if (status !== 0) throw new Error(stderr);
    report = stderr;
  });
  return { seconds, megabytes: Number(report.trim().split("\n").at(-1)) / 1024 };
}

const output = join(folder, "out");
const rows = (["pbn", "lin"] as const).flatMap((from) => {
  const [few, many] = [fileOf(from, FEW), fileOf(from, MANY)];
  const copy = run("--eval", COPY_LINES, many, output);
  return (from === "pbn" ? ["pbn", "lin", "json"] : ["pbn"]).map((to) => {
    const convert = (file: string): ReturnType<typeof run> =>
      run(PARLOR, "bridge", "convert", file, "--to", to, "-o", output);
    const [small, large] = [convert(few), convert(many)];
    return [
      `${from} to ${to}`.toUpperCase().replace(" TO ", " to "),
      whole(MANY / large.seconds),
      whole(large.megabytes),
      (large.seconds / small.seconds).toFixed(1),
      (large.seconds / copy.seconds).toFixed(1),
    ];
  });
});
rmSync(folder, { recursive: true });

printTable("Converting 100,000 played boards", [
  [
    "Conversion",
    "Boards a second",
    "Peak MB",
    "Time against 10,000 boards",
    "Time against copying the lines",
  ],
  ...rows,
]);
