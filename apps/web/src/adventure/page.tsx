import type { VNode } from "preact";
import type { GamePageProps } from "../shell/front.ts";
import { GamePage } from "../shell/game-page.tsx";
import { LazyPage } from "../shell/lazy-page.tsx";
import { front } from "./front.ts";
import { SharedGame } from "./shared-game.tsx";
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
  return <GamePage front={front} {...props} />;
}
