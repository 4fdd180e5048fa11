import type { Luck } from "@parlor/games/adventure/frontend";
import { type Command, Option } from "commander";
import {
  forceOption,
  type OutputFlags,
  type PlayFlags,
  refuseEarlyFlags,
  type SimulateFlags,
  seconds,
  wholeNumber,
  withExamples,
  withOutputFlags,
  withPlayFlags,
  withSimulateFlags,
} from "../commands/flags.ts";
import type { GameCommands } from "../session/game-ui.ts";
import type { ChanceFlags, CheckFlags } from "./flags.ts";
import type { MapFlags } from "./map.ts";

const LUCKS: readonly Luck[] = ["random", "never", "always"];
const WORLD =
  "a .yaml world, a Scott Adams .dat or .sao file, or a bundled one: rhubarb, cloak or cave";

const load = (): Promise<typeof import("./play.ts")> => import("./play.ts");

const chanceOption = (): Option =>
  new Option("--chance <luck>", "whether what is left to chance happens")
    .choices(LUCKS)
    .default("random");

export const adventureCommands: GameCommands = {
  loadUi: async () => (await load()).adventureUi,
  declare(play, simulate) {
    play
      .hook("preSubcommand", refuseEarlyFlags)
      .argument("[world]", WORLD)
      .addOption(chanceOption());
    withPlayFlags(play).action(async (world: string | undefined, flags: PlayFlags & ChanceFlags) =>
      (await load()).playAdventure(world, flags),
    );
    withExamples(
      play,
      "parlor adventure",
      "parlor adventure cloak",
      "parlor adventure adventureland.dat",
      "parlor adventure new my.yaml && parlor adventure my.yaml",
    );
    declareTools(play);
    declareCheck(play);

    simulate
      .description("let the computer play")
      .argument("[world]", WORLD)
      .addOption(chanceOption());
    withSimulateFlags(simulate).action(
      async (world: string | undefined, flags: SimulateFlags & ChanceFlags) =>
        (await load()).simulateAdventure(world, flags),
    );
    withExamples(simulate, "parlor simulate adventure cloak --games 10");
  },
};

function declareTools(adventure: Command): void {
  const starter = adventure
    .command("new")
    .description("write a small world to start from")
    .argument("<file>", "a new .yaml file, or - for standard output")
    .addOption(forceOption())
    .action(async (file: string, { force }: OutputFlags) =>
      (await import("./new.ts")).writeStarter(file, force),
    );
  withExamples(starter, "parlor adventure new my.yaml");

  const table = adventure
    .command("table")
    .description("print where each event leads from each room, by name and by ordinal")
    .argument("<world>", WORLD)
    .action(async (world: string) => (await import("./table.ts")).printTable(world));
  withExamples(table, "parlor adventure table cave", "parlor adventure table my.yaml");

  const map = withOutputFlags(adventure.command("map"))
    .description("draw the rooms, as SVG or as Graphviz text")
    .argument("<world>", WORLD)
    .addOption(
      new Option("--to <format>", "svg, unless the file ends in .dot or .gv").choices([
        "svg",
        "dot",
      ]),
    )
    .action(async (world: string, flags: MapFlags) =>
      (await import("./map.ts")).drawMap(world, flags),
    );
  withExamples(
    map,
    "parlor adventure map rhubarb -o rhubarb.svg",
    "parlor adventure map my.yaml -o my.dot",
    "parlor adventure map adventureland.dat --to dot | dot -Tpdf -o map.pdf",
  );
}

function declareCheck(adventure: Command): void {
  const check = adventure
    .command("check")
    .description("prove that a world can be won, and that a player cannot get stuck")
    .argument("<world>", WORLD)
    .option("--seconds <n>", "how long to search at most", seconds, 30)
    .option("--memory <mb>", "how many megabytes a search may hold", wholeNumber(16, 16_384), 1024)
    .addOption(chanceOption())
    .option("--win-text <text>", "for a Scott Adams game: words of the message that marks a win")
    .option("--walkthrough <file>", "also check that these commands, one a line, win")
    .option("--json", "print the report as JSON")
    .action(async (world: string, flags: CheckFlags) =>
      (await import("./check.ts")).check(world, flags),
    );
  withExamples(
    check,
    "parlor adventure check my.yaml",
    "parlor adventure check my.yaml --walkthrough my.txt --json",
    'parlor adventure check count.dat --chance never --win-text "You win"',
  );
}
