import type { VNode } from "preact";
import { LazyPage } from "../app/lazy-page.tsx";
import { GamePage } from "../session/game-page.tsx";
import type { GamePageProps } from "../session/game-ui.ts";
import { restoreFourColours } from "./parts/four-colours.tsx";
import { ui } from "./ui.ts";

restoreFourColours();

export function Page(props: GamePageProps): VNode {
  if (props.saveId === "analysis") {
    return (
      <LazyPage name="The analysis page" load={() => import("./analysis/page.tsx")}>
        {({ AnalysisPage }) => <AnalysisPage detail={props.detail} />}
      </LazyPage>
    );
  }
  return <GamePage ui={ui} {...props} />;
}
