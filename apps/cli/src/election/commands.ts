import type { Skill } from "@parlor/core/election";
import type { LoopName } from "@parlor/games/election/frontend";
import { InvalidArgumentError, Option } from "commander";
import type { Command } from "../commands/command.ts";
import { wholeNumber } from "../commands/flags.ts";
import type { GameCommands } from "../session/game-ui.ts";

// Importing these from the rules would load the game for every command.
const LOOPS: readonly LoopName[] = ["quick", "campaign"];
const SKILLS: readonly Skill[] = ["easy", "normal", "hard"];
const MOST_TURNS = 50;

const load = (): Promise<typeof import("./play.ts")> => import("./play.ts");

const withRulesFlags = (command: Command): Command =>
  command
    .choice("--rules <name>", "one card a turn, or up to three", LOOPS, "quick")
    .option(
      "--turns <n>",
      "weeks until the election: 8 for quick, 5 for campaign",
      wholeNumber(1, MOST_TURNS),
    );

function players(text: string): [Skill, Skill] {
  const [a, b, ...rest] = text
    .split(",")
    .map((name) => SKILLS.find((skill) => skill === name.trim().toLowerCase()));
  if (a && b && rest.length === 0) return [a, b];
  throw new InvalidArgumentError("Give two of easy, normal and hard, as in hard,easy.");
}

export const electionCommands: GameCommands = {
  loadUi: async () => (await load()).electionUi,
  declare(play, simulate) {
    withRulesFlags(play)
      .choice("--rival <who>", "the computer, or a second person", [...SKILLS, "human"], "normal")
      .playFlags()
      .runs(async () => (await load()).playElection)
      .examples("parlor election --rival easy", "parlor election --rules campaign --rival human");

    withRulesFlags(simulate.description("let two rivals take turns to start"))
      .addOption(
        new Option("--players <a,b>", "two of easy, normal and hard")
          .argParser(players)
          .default(["normal", "normal"], "normal,normal"),
      )
      .simulateFlags()
      .runs(async () => (await load()).simulateElection)
      .examples("parlor simulate election --players hard,easy --games 100");
  },
};
