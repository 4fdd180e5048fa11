import type { VNode } from "preact";
import { LazyPage } from "../app/lazy-page.tsx";
import { GamePage } from "../session/game-page.tsx";
import type { GamePageProps } from "../session/game-ui.ts";
import { SharedGame } from "./shared-game.tsx";
import { ui } from "./ui.ts";
import { PAGES } from "./workbench/links.ts";

export function Page(props: GamePageProps): VNode {
  if (props.saveId === PAGES.workbench) {
    // The editor is large, and players have no use for it.
    return (
      <LazyPage name="The workbench" load={() => import("./workbench/workbench.tsx")}>
        {({ Workbench }) => <Workbench draftId={props.detail} />}
      </LazyPage>
    );
  }
  if (props.saveId === PAGES.shared) return <SharedGame packed={props.detail ?? ""} />;
  return <GamePage ui={ui} {...props} />;
}
