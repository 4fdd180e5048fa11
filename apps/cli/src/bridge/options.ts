import type { Strength } from "@parlor/core/bridge";
import { BOARD_FORMATS } from "@parlor/games/bridge/frontend";
import { Option } from "commander";
import { wholeNumber } from "../commands/flags.ts";

const MOST_THREADS = 256;

export const FILE =
  "PBN, LIN, JSON, DUP, BRI, DGE or DLM; - for standard input; or a deal or handviewer link";

export const threadsOption = (): Option =>
  new Option("--threads <n>", "how many threads to work on (default: one a core)").argParser(
    wholeNumber(1, MOST_THREADS),
  );

/** Any letter case will do, and commander's own `choices` would not allow that. */
export function formatOption(): Option {
  const option = new Option("--to <format>", "the format to write (default: as -o ends)").choices(
    BOARD_FORMATS,
  );
  const choose = option.parseArg;
  return option.argParser((text: string, previous: unknown) =>
    choose?.(text.toLowerCase(), previous),
  );
}

export const whereOption = (): Option =>
  new Option("--where <condition>", "only deals that meet this, in the language of dealer")
    .argParser((text: string, earlier: readonly string[] = []) => [...earlier, text])
    .conflicts(["script", "drill"]);

// Importing these from the robots would load them for every command.
const STRENGTHS: readonly Strength[] = ["novice", "club", "expert"];

export const strengthOption = (): Option =>
  new Option("--strength <level>", "how well the robots play").choices(STRENGTHS).default("club");
