import type { Keys } from "@parlor/core/keys";
import { keysBox } from "@parlor/games/keys";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Front, GamePageProps, SetupProps } from "../shell/front.ts";
import { GamePage } from "../shell/game-page.tsx";
import { Screen } from "./screen.tsx";

/** There is nothing to choose, so the game starts at once. */
function Setup({ onStart }: SetupProps<Keys>): null {
  useEffect(() => onStart({}), [onStart]);
  return null;
}

const front: Front<Keys> = {
  box: keysBox,
  Setup,
  Screen,
  help: () => ["The arrows move the letter. W and E change it, and Q goes back to the home page."],
  spawnBot: () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
};

export const Page = (props: GamePageProps): VNode => <GamePage front={front} {...props} />;
