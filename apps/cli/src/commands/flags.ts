import { type Command, InvalidArgumentError, Option } from "commander";

/** How a game is shown, whether it is new or resumed. */
export interface DisplayFlags {
  readonly lines?: boolean;
  readonly plain?: boolean;
  readonly json?: boolean;
}

export interface PlayFlags extends DisplayFlags {
  readonly seed?: string;
  readonly save?: string;
  readonly force?: boolean;
}

export interface OutputFlags {
  readonly output?: string;
  readonly force?: boolean;
}

export interface SimulateFlags {
  readonly games: number;
  readonly seed?: string;
  readonly json?: boolean;
}

export const wholeNumber =
  (min: number, max: number = Number.MAX_SAFE_INTEGER) =>
  (text: string): number => {
    const number = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (number >= min && number <= max) return number;
    const range = max === Number.MAX_SAFE_INTEGER ? `${min} or more` : `from ${min} to ${max}`;
    throw new InvalidArgumentError(`Give a whole number, ${range}.`);
  };

export function seconds(text: string): number {
  if (/^\d*\.?\d+$/.test(text.trim()) && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError("Give a number of seconds, such as 2 or 1.5.");
}

export const forceOption = (): Option =>
  new Option("--force", "replace the file, even if it holds something");

export const withOutputFlags = (command: Command, help = "write here"): Command =>
  command.option("-o, --output <file>", help).addOption(forceOption());

export const withExamples = (command: Command, ...examples: readonly string[]): Command =>
  command.addHelpText("after", `\nExamples:\n${examples.map((line) => `  ${line}`).join("\n")}`);

export const withDisplayFlags = (command: Command): Command =>
  command
    .option("--lines", "play line by line, never on a full screen")
    .option("--plain", "plain lines only, for screen readers and simple terminals")
    .option("--json", "print one JSON record at the start, and one for each line read");

export const withPlayFlags = (command: Command): Command =>
  withDisplayFlags(
    command
      .option("--seed <text>", "any text; the same seed and moves give the same game")
      .option("--save <file>", "save here after every move")
      .addOption(forceOption()),
  );

export const withSimulateFlags = (command: Command): Command =>
  command
    .requiredOption("--games <n>", "how many games to play", wholeNumber(1))
    .option("--seed <text>", "any text; the same seed gives the same results")
    .option("--json", "print the results as JSON");

/** A hook for a game with subcommands, whose own flags would otherwise be dropped in silence. */
export function refuseEarlyFlags(game: Command, tool: Command): void {
  const early = game.options.find(
    (option) => game.getOptionValueSource(option.attributeName()) === "cli",
  );
  if (early) game.error(`error: put ${early.long} after "${tool.name()}"`);
}
