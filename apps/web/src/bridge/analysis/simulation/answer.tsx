import type { Ranking, SimulationFault } from "@parlor/games/bridge";
import {
  chartOf,
  DOUBLE_DUMMY,
  describeProgress,
  describeQuestion,
  type Question,
  RANKINGS,
  recordOfLayout,
  titleOf,
} from "@parlor/games/bridge/frontend";
import { formatBoards } from "@parlor/parsers/bridge";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { download } from "../../../storage/save-files.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { CopiedLink } from "../../../ui/controls/copied-link.tsx";
import { Choice } from "../../../ui/controls/radio-group.tsx";
import { Dialog } from "../../../ui/page/dialog.tsx";
import { Heading } from "../../../ui/page/heading.tsx";
import { Tool } from "../../../ui/page/toolbar.tsx";
import { SuitText } from "../../parts/suit.tsx";
import { Layout } from "../layout.tsx";
import { SolverFailure } from "../solving/progress.tsx";
import { type Form, linkToQuestion } from "./address.ts";
import { BarChart } from "./bar-chart.tsx";
import { HiddenHands } from "./hidden-hands.tsx";
import { type Running, useSimulation } from "./use-simulation.ts";

interface AnswerProps {
  readonly question: Question;
  readonly form: Form;
  onRank(by: Ranking): void;
  onFault(fault: SimulationFault): void;
  /** The form, for asking another. */
  readonly children: ComponentChildren;
}

/** The button stays when the work is done, so that it keeps the focus. */
function Progress({ simulation, isRunning, setRunning }: Running): VNode {
  const { tally, question, isDone } = simulation;
  return (
    <div class="bar simulation-progress">
      <span class="soft">{describeProgress(simulation)}</span>
      <progress aria-label="Layouts solved" max={question.layouts} value={tally.layouts} />
      <Button
        label={isDone ? "Done" : isRunning ? "Stop" : "Go on"}
        isAvailable={!isDone}
        onUse={() => setRunning(!isRunning)}
      />
    </div>
  );
}

export function Answer({ question, form, onRank, onFault, children }: AnswerProps): VNode {
  const running = useSimulation(question);
  const { simulation, deals, isRunning, fault } = running;
  const [isSharing, setSharing] = useState(false);
  const chart = simulation.tally.layouts > 0 ? chartOf(simulation, form.scoring) : null;
  const ending = isRunning ? null : chart;

  useLayoutEffect(() => {
    if (fault) onFault(fault);
  }, [fault]);

  function saveLayouts(): void {
    const records = deals.map((deal, at) => recordOfLayout(question, deal, at + 1));
    download("layouts.pbn", formatBoards(records, "pbn"), "text/plain");
  }

  return (
    <Layout tools={<Tool icon="link" label="Share" onUse={() => setSharing(true)} />}>
      <div>
        <Heading>
          <SuitText text={titleOf(question)} />
        </Heading>
        {describeQuestion(question).map((line) => (
          <p key={line} class="simulation-given">
            <SuitText text={line} />
          </p>
        ))}
      </div>
      <SolverFailure reason={running.failure} onRetry={() => running.setRunning(true)} />
      <div class="stack simulation-columns">
        <div class="stack">
          <section class="panel stack" aria-label="Results">
            <Progress {...running} />
            <Choice
              legend="Rank by"
              values={RANKINGS}
              names={{ imps: "IMPs" }}
              value={form.scoring}
              onChoose={onRank}
            />
            {chart ? (
              <BarChart chart={chart} />
            ) : (
              <p>{isRunning ? "Dealing the first layouts…" : "No layout has been solved."}</p>
            )}
            <p role="status" class="simulation-verdict">
              {ending && (
                <>
                  <strong>
                    <SuitText text={ending.verdict} />
                  </strong>{" "}
                  <span>
                    <SuitText text={ending.judgement ?? ""} />
                  </span>
                </>
              )}
            </p>
            <p>{DOUBLE_DUMMY[question.kind]}</p>
            {chart && (
              <p class="soft">
                {chart.key} The mark at the end of each bar spans that error each way. ★ is the
                best, or too close to it to call.
              </p>
            )}
          </section>
          {chart && (
            <section class="panel stack">
              <HiddenHands simulation={simulation} />
              <p class="screen-only">
                <Button label="Download the layouts" onUse={saveLayouts} />
              </p>
            </section>
          )}
        </div>
        {children}
      </div>
      {isSharing && (
        <Dialog title="Share this question" onClose={() => setSharing(false)}>
          <p>The link holds the question and its seed, so it gives the same figures anywhere.</p>
          <CopiedLink
            label="Link to this page"
            link={new URL(linkToQuestion(form), location.href).href}
            remedy="For anyone else, send the hand and the auction."
          />
        </Dialog>
      )}
    </Layout>
  );
}
