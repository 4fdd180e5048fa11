import type { BoardFormat } from "@parlor/parsers/bridge";
import { type Command, Option } from "commander";
import { wholeNumber, withExamples } from "../flags.ts";

export interface ConvertFlags {
  readonly to: BoardFormat;
  readonly output?: string;
}

export interface DealFlags extends ConvertFlags {
  readonly number: number;
  readonly seed?: string;
}

export interface ScoreFlags {
  readonly vulnerable?: boolean;
  readonly json?: boolean;
}

const FORMATS: readonly BoardFormat[] = ["pbn", "lin", "url", "json"];
const FILE = "PBN or LIN; - for standard input; or a deal or handviewer link";

/** Any letter case will do, and commander's own `choices` would not allow that. */
function formatOption(): Option {
  const option = new Option("--to <format>", "the format to write").choices(FORMATS);
  const choose = option.parseArg;
  return option.argParser((text: string, previous: unknown) =>
    choose?.(text.toLowerCase(), previous),
  );
}

const outputOption = (): Option =>
  new Option("-o, --output <file>", "write here, all at once or not at all");

export function declareBridge(program: Command): void {
  const bridge = program
    .command("bridge")
    .description("Contract bridge: show, convert, check, score and deal boards");
  withExamples(bridge, "parlor bridge show club.pbn", "parlor bridge score 4Sx+1 --vulnerable");

  const show = bridge
    .command("show")
    .description("draw each board, with its auction and tricks")
    .argument("<file>", FILE)
    .action(async (file: string) => (await import("./show.ts")).show(file));
  withExamples(
    show,
    "parlor bridge show club.pbn",
    "parlor bridge show 'S:A5.63.AKQ987.A97 - - -'",
  );

  const convert = bridge
    .command("convert")
    .description("write the boards in another format")
    .argument("<file>", FILE)
    .addOption(formatOption().makeOptionMandatory())
    .addOption(outputOption())
    .action(async (file: string, flags: ConvertFlags) =>
      (await import("./convert.ts")).convert(file, flags),
    );
  withExamples(
    convert,
    "parlor bridge convert match.lin --to pbn -o match.pbn",
    "parlor bridge convert club.pbn --to url",
  );

  const check = bridge
    .command("check")
    .description("replay each board, and report what disagrees")
    .argument("<file>", FILE)
    .action(async (file: string) => (await import("./check.ts")).check(file));
  withExamples(check, "parlor bridge check club.pbn");

  const score = bridge
    .command("score")
    .description("score a contract, or rank the tables in a file")
    .argument("<what...>", "a result such as 4Sx+1, or a file")
    .option("--vulnerable", "declarer is vulnerable")
    .option("--json", "print JSON")
    .action(async (words: string[], flags: ScoreFlags) =>
      (await import("./score.ts")).score(words, flags),
    );
  withExamples(score, "parlor bridge score 4Sx+1 --vulnerable", "parlor bridge score match.lin");

  const deal = bridge
    .command("deal")
    .description("shuffle and deal boards")
    .option("-n, --number <n>", "how many boards", wholeNumber(1), 1)
    .option("--seed <text>", "any text; the same seed gives the same boards")
    .addOption(formatOption().default("pbn"))
    .addOption(outputOption())
    .action(async (flags: DealFlags) => (await import("./deal.ts")).deal(flags));
  withExamples(
    deal,
    "parlor bridge deal -n 24 -o tuesday.pbn",
    "parlor bridge deal | parlor bridge show -",
  );
}
