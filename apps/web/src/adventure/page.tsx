import type { VNode } from "preact";
import { Apology } from "../shell/apology.tsx";
import type { GamePageProps } from "../shell/front.ts";
import { GamePage } from "../shell/game-page.tsx";
import { useLoaded } from "../shell/use-loaded.ts";
import { front } from "./front.ts";
import { SharedGame } from "./shared-game.tsx";
import { PAGES } from "./workbench/links.ts";

export function Page(props: GamePageProps): VNode {
  if (props.saveId === PAGES.workbench) return <LazyWorkbench draftId={props.detail} />;
  if (props.saveId === PAGES.shared) return <SharedGame packed={props.detail ?? ""} />;
  return <GamePage front={front} {...props} />;
}

/** The editor is large, and players have no use for it. */
function LazyWorkbench({ draftId }: { draftId: string | null }): VNode | null {
  const loaded = useLoaded(() => import("./workbench/workbench.tsx"), null);
  if (!loaded) return null;
  if (loaded.ok) return <loaded.value.Workbench draftId={draftId} />;
  return (
    <Apology
      title="The workbench did not load"
      reason="Check the connection, and reload the page."
    />
  );
}
