import "./election.css";
import type { Election } from "@parlor/core/election";
import { electionBox } from "@parlor/games/election";
import { HOW_TO_PLAY } from "@parlor/games/election/internal";
import type { VNode } from "preact";
import type { Front, GamePageProps } from "../shell/front.ts";
import { GamePage } from "../shell/game-page.tsx";
import { Screen } from "./screen.tsx";
import { Setup } from "./setup.tsx";

const CONTROLS = [
  "Tap a card to see what it would do. Then press Play. Tap a state to see who is ahead there.",
  "On a keyboard, Tab moves and Enter presses. The arrow keys go through a list of states.",
];

const front: Front<Election> = {
  box: electionBox,
  Setup,
  Screen,
  help: () => [...HOW_TO_PLAY, ...CONTROLS],
  spawnBot: () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
};

export const Page = (props: GamePageProps): VNode => <GamePage front={front} {...props} />;
