import "./result.css";
import { type ElectionView, SEATS } from "@parlor/core/election";
import type { Result } from "@parlor/core/election/internal";
import { electionBox } from "@parlor/games/election";
import { explainResult, headlineOf } from "@parlor/games/election/internal";
import type { VNode } from "preact";
import { Farewell } from "../shell/farewell.tsx";
import { Heading } from "../shell/heading.tsx";
import { go, linkTo } from "../shell/route.ts";
import { Legend } from "./legend.tsx";
import type { Atlas } from "./map/atlas.ts";
import { ElectionMap } from "./map/map.tsx";
import { Story } from "./news.tsx";
import { Portrait } from "./portrait.tsx";
import { RaceBar } from "./race-bar.tsx";

interface FinalResultProps {
  readonly view: ElectionView;
  readonly result: Result;
  readonly atlas: Atlas;
}

/** The front page of the morning's paper, fit to print. */
export function FinalResult({ view, result, atlas }: FinalResultProps): VNode {
  return (
    <article class="election-result panel">
      <div class="election-headline">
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
        <div class="election-key soft">
          <Legend view={view} />
        </div>
      </div>
      <div class="stack">
        <h3>What happened?</h3>
        {explainResult(view, result).map((text) => (
          <p key={text}>{text}</p>
        ))}
        <Farewell onAgain={() => go(linkTo(electionBox.game.id))} />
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
