import { type Command, Option } from "commander";
import { withExamples, withOutputFlags, withSimulateFlags } from "../../commands/flags.ts";
import type { AutoplayFlags, BridgeSimulateFlags, RecordFlags, RobotFlags } from "../flags.ts";
import { FILE, strengthOption, threadsOption } from "../options.ts";

// Importing these from the robots would load them for every command.
const SCORINGS: readonly RobotFlags["scoring"][] = [
  "imps",
  "matchpoints",
  "points",
  "rubber",
  "chicago",
];

const withRobotFlags = (command: Command): Command =>
  command
    .addOption(strengthOption())
    .addOption(
      new Option("--scoring <form>", "what the cards are played for")
        .choices(SCORINGS)
        .default("imps"),
    )
    .addOption(threadsOption());

/** The seed has a fixed default, so that a hint is what `autoplay` would do. */
const withRecordFlags = (command: Command): Command =>
  withRobotFlags(command)
    .argument("<file>", FILE)
    .option("--seed <text>", "any text; the same seed gives the same cards", "parlor")
    .option("--json", "print JSON, a board to a line");

export function declareRobots(bridge: Command, simulate: Command): void {
  const hint = withRecordFlags(bridge.command("hint"))
    .description("give the next call or card of each board, and why")
    .action(async (file: string, flags: RecordFlags) =>
      (await import("./hint.ts")).hint(file, flags),
    );
  withExamples(
    hint,
    "parlor bridge hint problem.pbn",
    "parlor bridge hint 'S:A5.63.AKQ987.A97 - - -' --json",
  );

  const autoplay = withOutputFlags(
    withRecordFlags(bridge.command("autoplay")),
    "write the boards here; may be the input",
  )
    .description("let four robots finish each board, and write PBN")
    .option("--no-play", "stop after the auction")
    .option("--replace-results", "play on even where a board has a claim or a result")
    .action(async (file: string, flags: AutoplayFlags) =>
      (await import("./autoplay.ts")).autoplay(file, flags),
    );
  withExamples(
    autoplay,
    "parlor bridge autoplay club.pbn -o robots.pbn",
    "parlor bridge deal | parlor bridge autoplay - --no-play | parlor bridge show -",
  );

  const boards = withRobotFlags(withSimulateFlags(simulate))
    .description("let robots bid and play fresh deals, and measure them double dummy")
    .option("--no-play", "measure only the bidding")
    .action(async (flags: BridgeSimulateFlags) =>
      (await import("./simulate.ts")).simulateBridge(flags),
    );
  withExamples(
    boards,
    "parlor simulate bridge --games 20 --strength novice",
    "parlor simulate bridge --games 500 --no-play --json",
  );
}
