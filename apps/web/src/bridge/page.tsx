import type { VNode } from "preact";
import { Apology } from "../shell/apology.tsx";
import type { GamePageProps } from "../shell/front.ts";
import { GamePage } from "../shell/game-page.tsx";
import { useLoaded } from "../shell/use-loaded.ts";
import { front } from "./front.ts";
import { restoreFourColours } from "./parts/four-colours.tsx";

restoreFourColours();

export function Page(props: GamePageProps): VNode {
  if (props.saveId === "analysis") return <LazyAnalysis detail={props.detail} />;
  return <GamePage front={front} {...props} />;
}

function LazyAnalysis({ detail }: { detail: string | null }): VNode | null {
  const loaded = useLoaded(() => import("./analysis/page.tsx"), null);
  if (!loaded) return null;
  if (loaded.ok) return <loaded.value.AnalysisPage detail={detail} />;
  return (
    <Apology
      title="The analysis page did not load"
      reason="Check the connection, and reload the page."
    />
  );
}
