import "./result.css";
import { type ElectionView, SEATS } from "@parlor/core/election";
import { explainResult, headlineOf, type Result } from "@parlor/games/election/frontend";
import type { VNode } from "preact";
import { EndButtons } from "../ui/page/end-buttons.tsx";
import { Heading } from "../ui/page/heading.tsx";
import type { Atlas } from "./map/atlas.ts";
import { ElectionMap } from "./map/map.tsx";
import { Portrait } from "./portrait.tsx";
import { Legend } from "./week/legend.tsx";
import { Story } from "./week/news.tsx";
import { RaceBar } from "./week/race-bar.tsx";

interface FinalResultProps {
  readonly view: ElectionView;
  readonly result: Result;
  readonly atlas: Atlas;
}

/** The front page of the morning's paper, fit to print. */
export function FinalResult({ view, result, atlas }: FinalResultProps): VNode {
  return (
    <article class="election-result stack panel">
      <div class="election-headline bar">
        <Portrait view={view} seat={result.winner} mood="cheering" />
        <Heading>{headlineOf(view, result)}</Heading>
      </div>
      <div class="stack">
        <RaceBar
          view={view}
          electors={result.electors}
          votes={result.votes}
          winner={result.winner}
        />
        <ElectionMap atlas={atlas} leans={view.leans} marks={{}} isSized={false} />
        <div class="soft">
          <Legend view={view} />
        </div>
      </div>
      <div class="stack">
        <h3>What happened?</h3>
        {explainResult(view, result).map((text) => (
          <p key={text}>{text}</p>
        ))}
        <EndButtons />
        <details class="screen-only">
          <summary>The last week's cards</summary>
          <div class="stack">
            {SEATS.map((seat) => (
              <Story key={seat} view={view} seat={seat} />
            ))}
          </div>
        </details>
      </div>
    </article>
  );
}
