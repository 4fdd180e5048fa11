import type { Luck } from "@parlor/games/adventure/frontend";
import { Option } from "commander";
import type { Command } from "../commands/command.ts";
import { seconds, wholeNumber } from "../commands/flags.ts";
import type { GameCommands } from "../session/game-ui.ts";

const LUCKS: readonly Luck[] = ["random", "never", "always"];
const WORLD =
  "a .yaml world, a Scott Adams .dat or .sao file, or a bundled one: rhubarb, cloak or cave";

const EXIT_STATUSES = `
Exit status:
  0  it can be won, and the player can never get stuck
  1  it cannot be won, has a dead end, or has another problem
  3  no fault was found, but one of those two answers is unknown`;

const load = (): Promise<typeof import("./play.ts")> => import("./play.ts");

const chanceOption = (): Option =>
  new Option("--chance <luck>", "whether what is left to chance happens")
    .choices(LUCKS)
    .default("random");

export const adventureCommands: GameCommands = {
  loadUi: async () => (await load()).adventureUi,
  declare(play, simulate) {
    play
      .refuseEarlyFlags()
      .argument("[world]", WORLD)
      .addOption(chanceOption())
      .playFlags()
      .runs(async () => (await load()).playAdventure)
      .examples(
        "parlor adventure",
        "parlor adventure cloak",
        "parlor adventure adventureland.dat",
        "parlor adventure new my.yaml && parlor adventure my.yaml",
      );
    declareTools(play);

    simulate
      .description("let the computer play")
      .argument("[world]", WORLD)
      .addOption(chanceOption())
      .simulateFlags()
      .runs(async () => (await load()).simulateAdventure)
      .examples("parlor simulate adventure cloak --games 10");
  },
};

function declareTools(adventure: Command): void {
  adventure
    .command("new")
    .description("write a small world to start from")
    .argument("<file>", "a new .yaml file, or - for standard output")
    .forceFlag()
    .runs(async () => (await import("./new.ts")).writeStarter)
    .examples("parlor adventure new my.yaml");

  adventure
    .command("table")
    .description("print where each event leads from each room, by name and by ordinal")
    .argument("<world>", WORLD)
    .runs(async () => (await import("./table.ts")).printTable)
    .examples("parlor adventure table cave", "parlor adventure table my.yaml");

  adventure
    .command("map")
    .outputFlags()
    .description("draw the rooms, as SVG or as Graphviz text")
    .argument("<world>", WORLD)
    .choice("--to <format>", "svg, unless the file ends in .dot or .gv", ["svg", "dot"])
    .runs(async () => (await import("./map.ts")).drawMap)
    .examples(
      "parlor adventure map rhubarb -o rhubarb.svg",
      "parlor adventure map my.yaml -o my.dot",
      "parlor adventure map adventureland.dat --to dot | dot -Tpdf -o map.pdf",
    );

  adventure
    .command("check")
    .description("prove that a world can be won, and that a player cannot get stuck")
    .argument("<world>", WORLD)
    .option("--seconds <n>", "how long to search at most", seconds, 30)
    .option("--memory <mb>", "how many megabytes a search may hold", wholeNumber(16, 16_384), 1024)
    .addOption(chanceOption())
    .option("--win-text <text>", "for a Scott Adams game: words of the message that marks a win")
    .option("--walkthrough <file>", "also check that these commands, one a line, win")
    .option("--json", "print the report as JSON")
    .runs(async () => (await import("./check.ts")).check)
    .addHelpText("after", EXIT_STATUSES)
    .examples(
      "parlor adventure check my.yaml",
      "parlor adventure check my.yaml --walkthrough my.txt --json",
      'parlor adventure check count.dat --chance never --win-text "You win"',
    );
}
