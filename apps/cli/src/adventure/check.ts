import { say, type Tone } from "@parlor/games";
import { type AdventureOptions, type CheckReport, checkAdventure } from "@parlor/games/adventure";
import {
  type Budget,
  type Conditions,
  type Flaw,
  hasFault,
  isUnproved,
  MAX_WORLD_BYTES,
  type Progress,
  USAGE_UNKNOWN,
  wordConditions,
  wordVerdicts,
} from "@parlor/games/adventure/frontend";
import { counted } from "@parlor/games/frontend";
import { EXIT, misuse } from "../failure.ts";
import { nameOf, readText } from "../files/read.ts";
import { stacked } from "../terminal/columns.ts";
import { asLines, write } from "../terminal/output.ts";
import { currentPage, paint } from "../terminal/page.ts";
import { jsonLine, printable } from "../terminal/printable.ts";
import { showActivity } from "../terminal/progress.ts";
import { openWorld } from "./open.ts";

interface CheckFlags {
  readonly chance: AdventureOptions["chance"];
  readonly seconds: number;
  readonly memory: number;
  readonly winText?: string;
  readonly walkthrough?: string;
  readonly json?: boolean;
}

const MEGABYTE = 1024 * 1024;

const STAGES: Readonly<Record<Progress["stage"], string>> = {
  win: "Looking for a win",
  deadEnd: "Looking for dead ends",
  unused: "Looking for what is never used",
};

export async function check(world: string, flags: CheckFlags): Promise<void> {
  if (world === "-" && flags.walkthrough === "-") {
    throw misuse("the world and the walkthrough cannot both be standard input");
  }
  const options = await openWorld(world, flags.chance);
  const walkthrough =
    flags.walkthrough === undefined
      ? undefined
      : await readText(flags.walkthrough, MAX_WORLD_BYTES);
  const activity = showActivity();
  const budget: Budget = {
    bytes: flags.memory * MEGABYTE,
    spent({ stage, states }) {
      // Counted from the program's start, so that the whole command keeps to the limit.
      const seconds = performance.now() / 1000;
      activity.show(
        () =>
          `${STAGES[stage]}: ${counted(states, "state")}, ${Math.floor(seconds)} of ${flags.seconds} s`,
      );
      return seconds / flags.seconds;
    },
  };
  const report = checkAdventure(options, budget, { winText: flags.winText, walkthrough });
  activity.end();

  const fileOf = ({ kind }: Flaw): string =>
    nameOf(kind === "walkthrough" ? (flags.walkthrough ?? "") : world);
  await write(flags.json ? jsonLine(report) : asLines(describe(report, fileOf)));
  if (hasFault(report)) process.exitCode = EXIT.failed;
  else if (isUnproved(report)) process.exitCode = EXIT.unknown;
}

const TONES: Readonly<Record<string, Tone>> = {
  yes: "good",
  none: "good",
  no: "bad",
  found: "bad",
};

/** The verdict comes last, so that it is on the screen however long the rest is. */
function describe(report: CheckReport, fileOf: (flaw: Flaw) => string): string[] {
  const page = currentPage();
  const tell = (text: string, tone?: Tone): string[] => paint(say(text, tone), page);
  const { win, deadEnds } = wordVerdicts(report);

  function route(name: string, lines: readonly string[], under: Conditions | null): string[] {
    if (lines.length === 0) return [];
    const conditions = under && report.isChancy ? `, replayed with ${wordConditions(under)}` : "";
    const commands = paint(say(`${lines.join(". ")}.`), { ...page, width: page.width - 2 });
    return [...tell(`${name}${conditions}:`), ...commands.map((line) => `  ${line}`)];
  }

  return stacked(
    route("A walkthrough", report.walkthrough, report.walkthroughUnder),
    ...report.endings.map(({ text, lines, under }) => route(`An ending, "${text}"`, lines, under)),
    route("A dead end", report.deadEnd, report.deadEndUnder),
    report.problems.map((flaw) =>
      printable(`${fileOf(flaw)}${flaw.line === null ? "" : `:${flaw.line}`}: ${flaw.message}`),
    ),
    [...report.notes, wordEffort(report)].flatMap((note) => tell(note, "aside")),
    [
      ...tell(win, TONES[report.winnable]),
      ...tell(deadEnds, TONES[report.deadEnds]),
      ...tell(wordUsage(report), report.problems.length > 0 ? "bad" : undefined),
    ],
  );
}

const FLAGS = { time: "--seconds", memory: "--memory" } as const;

function wordEffort({ winnable, deadEnds, isUsageKnown, states, shortOf }: CheckReport): string {
  const searched = `Searched ${counted(states, "state")}.`;
  const isOpen = winnable === "unknown" || deadEnds === "unknown" || !isUsageKnown;
  if (!isOpen || shortOf.length === 0) return searched;
  return `${searched} More ${shortOf.map((lack) => FLAGS[lack]).join(" or ")} may settle the rest.`;
}

function wordUsage({ problems, isUsageKnown }: CheckReport): string {
  const listed = `It has ${counted(problems.length, "problem")}, listed above.`;
  if (problems.length > 0) return isUsageKnown ? listed : `${listed} ${USAGE_UNKNOWN}`;
  return isUsageKnown
    ? "No room, thing, rule or point was found to be out of reach."
    : USAGE_UNKNOWN;
}
