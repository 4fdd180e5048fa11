import type { Keys } from "@parlor/core/keys";
import { keysBox } from "@parlor/games/keys";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { GamePage } from "../session/game-page.tsx";
import type { GamePageProps, GameUi, SetupProps } from "../session/game-ui.ts";
import { Screen } from "./screen.tsx";

/** There is nothing to choose, so the game starts at once. */
function Setup({ onStart }: SetupProps<Keys>): null {
  useEffect(() => onStart({}), []);
  return null;
}

const ui: GameUi<Keys> = {
  box: keysBox,
  Setup,
  Screen,
  help: () => ["The arrows move the letter. W and E change it, and Q goes back to the home page."],
  spawnBot: () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
};

export const Page = (props: GamePageProps): VNode => <GamePage ui={ui} {...props} />;
