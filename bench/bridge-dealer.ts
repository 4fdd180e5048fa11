// Deals a second against Hans van Staveren's `dealer`, on the same scripts. Both are whole programs,
// start-up included, and are timed by the processor's clock so that other work disturbs them less.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { median, PARLOR, printTable, whole } from "./measure.ts";

const DEALER = process.env.DEALER ?? "/usr/games/dealer";
const DEALS = 3_000_000;
const ROUNDS = 3;

const SEATS = ["north", "east", "south", "west"];
const BALANCED = "any 4333 + any 4432 + any 5332";
const NOTRUMP = `shape(north, ${BALANCED}) && hcp(north) >= 15 && hcp(north) <= 17`;
const AVERAGE = "action average hcp(south)";

const tablesOf = (seat: string): string[] => [
  `frequency (hcp(${seat}), 0, 37)`,
  ...["spades", "hearts", "diamonds", "clubs"].map((suit) => `frequency (${suit}(${seat}), 0, 13)`),
];

const SCRIPTS: Readonly<Record<string, string>> = {
  "One hand: a 1NT opening": `condition ${NOTRUMP} ${AVERAGE}`,
  "Two hands: 33 points together": `condition hcp(north) + hcp(south) >= 33 ${AVERAGE}`,
  "Four hands: 32 losers in all": `
    condition ${SEATS.map((seat) => `losers(${seat})`).join(" + ")} >= 32 ${AVERAGE}`,
  "A predealt hand, and variables": `
    predeal south SKJ73, HA5, DQ942, C863
    opens = hcp(west) >= 12 && hearts(west) >= 5
    doubles = hcp(north) >= 12 && shape(north, 4144 + 4243 + 4234)
    condition opens && doubles ${AVERAGE}`,
  "No condition, and 20 tables": `action ${SEATS.flatMap(tablesOf).join(", ")}`,
};

/** User and system time together, by the shell's `time`. */
function cpuSeconds(command: readonly string[], script: string): number {
  const { status, stderr } = spawnSync(
    "bash",
    ["-c", 'TIMEFORMAT="%U %S"; time "$@"', "bash", ...command],
    { input: `generate ${DEALS} produce ${DEALS} ${script}`, encoding: "utf8" },
  );
  const [, user, system] = /([\d.]+) ([\d.]+)\n$/.exec(stderr) ?? [];
  if (status !== 0 || !user) throw new Error(`${command.join(" ")} failed: ${stderr}`);
  return Number(user) + Number(system);
}

function compare([name, script]: readonly [string, string]): string[] {
  const rounds = Array.from({ length: ROUNDS }, () => ({
    ours: cpuSeconds([process.execPath, PARLOR, "bridge", "deal", "--script", "-"], script),
    theirs: cpuSeconds([DEALER], script),
  }));
  const ours = DEALS / median(rounds.map((round) => round.ours));
  const theirs = DEALS / median(rounds.map((round) => round.theirs));
  return [name, whole(ours), whole(theirs), (ours / theirs).toFixed(1)];
}

if (existsSync(DEALER)) {
  printTable(`Deals tried in a second of processor time, over ${whole(DEALS)}`, [
    ["Script", "Parlor", "`dealer`", "Ratio"],
    ...Object.entries(SCRIPTS).map(compare),
  ]);
} else {
  console.log(`Skipped: there is no ${DEALER}. Install Debian's dealer, or name it in DEALER.`);
}
