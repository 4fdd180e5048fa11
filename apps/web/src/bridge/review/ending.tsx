import { unwrap } from "@parlor/core";
import type { BridgeMatch, MatchOutcome, MatchView } from "@parlor/core/bridge";
import { cardsOf, describeEnding, showStanding } from "@parlor/games/bridge/frontend";
import type { SeatClient } from "@parlor/games/frontend";
import type { VNode } from "preact";
import { go } from "../../app/route.ts";
import { Button } from "../../ui/controls/button.tsx";
import { EndButtons } from "../../ui/page/end-buttons.tsx";
import { writeAnalysisCards } from "../conventions/stored-cards.ts";
import { Travellers } from "../field/field.tsx";
import { Rankings } from "../field/rankings.tsx";
import { useOthers } from "../others.ts";
import { analysisLink, Exports } from "./exports.tsx";
import { Headline } from "./headline.tsx";
import { ScoreSheet } from "./score-sheet.tsx";
import { Section } from "./section.tsx";

/** The boards travel in the address, which Chromium limits to 2 MB. */
const MOST_ANALYSED = 500;

interface EndingProps {
  readonly client: SeatClient<BridgeMatch>;
  readonly view: MatchView;
  readonly outcome: MatchOutcome;
}

export function Ending({ client, view, outcome }: EndingProps): VNode {
  const { names } = useOthers();
  const isUndealt = outcome.id === "no_deal";
  const ending = describeEnding(view, outcome);
  // Not a link, since its address takes a replay of the whole match to write.
  async function analyse(): Promise<void> {
    writeAnalysisCards(cardsOf(view.conditions));
    go(analysisLink(view, unwrap(await client.query("debriefs")).slice(-MOST_ANALYSED), names));
  }
  return (
    <main class="bridge-review stack bridge-ending">
      <header class="review-verdict row cloth">
        <div>
          {!isUndealt && <p>Final result</p>}
          <Headline text={isUndealt ? "No deal was found" : ending.replace(/\.$/, "")} />
          {isUndealt && <p>{ending}</p>}
          {/* At matchpoints the headline has the percentage. */}
          {!isUndealt && !view.standings && <p>{showStanding(view)}.</p>}
        </div>
        <EndButtons>
          {view.sheet.length > 0 && <Button label="Analyse" onUse={analyse} />}
        </EndButtons>
      </header>
      {view.sheet.length > 0 && (
        <>
          <Section title="Scores">
            <ScoreSheet view={view} />
          </Section>
          <Rankings view={view} />
          {view.standings && <Travellers client={client} view={view} />}
          <div class="screen-only">
            <Section title="Export">
              <Exports client={client} view={view} debrief={null} />
            </Section>
          </div>
        </>
      )}
    </main>
  );
}
