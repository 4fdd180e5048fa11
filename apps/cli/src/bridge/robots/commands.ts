import type { Command } from "../../commands/command.ts";
import { withCardFlags } from "../card/command.ts";
import type { RobotFlags } from "../flags.ts";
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
  withCardFlags(command)
    .addOption(strengthOption())
    .choice("--scoring <form>", "what the cards are played for", SCORINGS, "imps")
    .addOption(threadsOption());

/** The seed has a fixed default, so that a hint is what `autoplay` would do. */
const withRecordFlags = (command: Command): Command =>
  withRobotFlags(command)
    .argument("<file>", FILE)
    .option("--seed <text>", "any text; the same seed gives the same cards", "parlor")
    .option("--json", "print JSON, a board to a line");

export function declareRobots(bridge: Command, simulate: Command): void {
  withRecordFlags(bridge.command("hint"))
    .description("give the next call or card of each board, and why")
    .runs(async () => (await import("./hint.ts")).hint)
    .examples(
      "parlor bridge hint problem.pbn",
      "parlor bridge hint problem.pbn --system acol",
      "parlor bridge hint 'S:A5.63.AKQ987.A97 - - -' --json",
    );

  withRecordFlags(bridge.command("autoplay"))
    .outputFlags("write the boards here; may be the input")
    .description("let four robots finish each board, and write PBN")
    .option("--no-play", "stop after the auction")
    .option("--replace-results", "play on even where a board has a claim or a result")
    .runs(async () => (await import("./autoplay.ts")).autoplay)
    .examples(
      "parlor bridge autoplay club.pbn -o robots.pbn",
      "parlor bridge autoplay club.pbn --ns 2/1 --ew acol",
      "parlor bridge deal | parlor bridge autoplay - --no-play | parlor bridge show -",
    );

  withRobotFlags(simulate.simulateFlags())
    .description("let robots bid and play fresh deals, and measure them double dummy")
    .option("--no-play", "measure only the bidding")
    .runs(async () => (await import("./simulate.ts")).simulateBridge)
    .examples(
      "parlor simulate bridge --games 20 --strength novice",
      "parlor simulate bridge --games 500 --no-play --json",
    );
}
