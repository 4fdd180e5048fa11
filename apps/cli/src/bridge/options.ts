import { Option } from "commander";
import { wholeNumber } from "../flags.ts";

const MOST_THREADS = 256;

export const FILE = "PBN or LIN; - for standard input; or a deal or handviewer link";

export const threadsOption = (): Option =>
  new Option("--threads <n>", "how many threads to work on (default: one a core)").argParser(
    wholeNumber(1, MOST_THREADS),
  );
