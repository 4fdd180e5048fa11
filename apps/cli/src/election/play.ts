import { createRival } from "@parlor/bots/election";
import type { Bot } from "@parlor/core";
import type { Election, Skill } from "@parlor/core/election";
import { playOut } from "@parlor/games";
import { electionBox, electionOptions } from "@parlor/games/election";
import type { LoopName, Rival } from "@parlor/games/election/frontend";
import type { PlayFlags, SimulateFlags } from "../commands/flags.ts";
import { printCounts, seedsOf } from "../commands/simulate.ts";
import { FramedScreen } from "../key-loop/framed-screen.ts";
import type { GameUi } from "../session/game-ui.ts";
import { playNew } from "../session/play.ts";
import { freshSeed } from "../session/seed.ts";
import { write } from "../terminal/output.ts";
import { jsonLine } from "../terminal/printable.ts";
import { createElectionPicture } from "./picture.ts";

interface RulesFlags {
  readonly rules: LoopName;
  readonly turns?: number;
}

interface ElectionFlags extends PlayFlags, RulesFlags {
  readonly rival: Rival;
}

interface ElectionSimulateFlags extends SimulateFlags, RulesFlags {
  readonly players: readonly [Skill, Skill];
}

export const electionUi: GameUi<Election> = {
  box: electionBox,
  createScreen: (client, company) => new FramedScreen(client, createElectionPicture(), company),
  variants: [
    {
      label: "Easy rival",
      hint: "plays any old card",
      options: electionOptions({ rival: "easy" }),
    },
    { label: "Normal rival", hint: "grabs what it can", options: electionOptions() },
    { label: "Hard rival", hint: "plans ahead", options: electionOptions({ rival: "hard" }) },
    {
      label: "Two people",
      hint: "take turns at this screen",
      options: electionOptions({ rival: "human" }),
    },
    {
      label: "Big campaign",
      hint: "up to three cards a week",
      options: electionOptions({ rules: "campaign" }),
    },
  ],
};

export const playElection = (flags: ElectionFlags): Promise<void> =>
  playNew(electionUi, electionOptions(flags), flags);

export function simulateElection(flags: ElectionSimulateFlags): Promise<void> {
  const { games, players, seed = freshSeed() } = flags;
  const { game } = electionBox;
  const options = electionOptions(flags);
  const [a, b] = [createRival(players[0]), createRival(players[1])];
  let [winsForA, firstPlayerWins, doesAStart] = [0, 0, true];

  for (const gameSeed of seedsOf(games, seed)) {
    const seatOfA = doesAStart ? "first" : "second";
    const both: Bot<Election> = {
      advise: (decision) => (decision.prompt.seat === seatOfA ? a : b).advise(decision),
    };
    const winner = game.outcome(playOut({ game, options, seed: gameSeed }, both).state)?.winner;
    winsForA += Number(winner === seatOfA);
    firstPlayerWins += Number(winner === "first");
    doesAStart = !doesAStart;
  }

  const winsForB = games - winsForA;
  if (flags.json)
    return write(jsonLine({ games, wins: [winsForA, winsForB], firstPlayerWins, seed }));
  return printCounts(
    [
      [`${players[0]} won`, winsForA],
      [`${players[1]} won`, winsForB],
      ["the first to move won", firstPlayerWins],
    ],
    games,
    seed,
  );
}
