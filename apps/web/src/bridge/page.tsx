import type { VNode } from "preact";
import type { GamePageProps } from "../shell/front.ts";
import { GamePage } from "../shell/game-page.tsx";
import { LazyPage } from "../shell/lazy-page.tsx";
import { front } from "./front.ts";
import { restoreFourColours } from "./parts/four-colours.tsx";

restoreFourColours();

export function Page(props: GamePageProps): VNode {
  if (props.saveId === "analysis") {
    return (
      <LazyPage name="The analysis page" load={() => import("./analysis/page.tsx")}>
        {({ AnalysisPage }) => <AnalysisPage detail={props.detail} />}
      </LazyPage>
    );
  }
  return <GamePage front={front} {...props} />;
}
