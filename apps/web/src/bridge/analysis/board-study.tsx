import { type Card, seatAfter } from "@parlor/core/bridge";
import { chooserOf } from "@parlor/core/bridge/internal";
import { type Passage, say } from "@parlor/games";
import {
  afterTrying,
  backOnRecord,
  momentAt,
  setBoardFrom,
  steppedTo,
  studyOf,
} from "@parlor/games/bridge/internal";
import { sentence } from "@parlor/games/internal";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Notice } from "../../shell/notice.tsx";
import { Tool } from "../../shell/toolbar.tsx";
import { FourColourSwitch } from "../parts/four-colours.tsx";
import { AuctionPanel } from "./auction-panel.tsx";
import { Baize } from "./baize.tsx";
import { Commentary } from "./commentary.tsx";
import { Comments } from "./comments.tsx";
import { FileTools } from "./file-tools.tsx";
import { Findings } from "./findings.tsx";
import { Frame } from "./frame.tsx";
import { HandRecord } from "./hand-record.tsx";
import { PlayPanel } from "./play-panel.tsx";
import { SolverFailure } from "./progress.tsx";
import { type Listed, loneBoardOf } from "./reading.ts";
import { BoardTraveller } from "./results/board-traveller.tsx";
import { RobotsDialog } from "./robots-dialog.tsx";
import type { Session } from "./session.ts";
import { ShareDialog } from "./share-dialog.tsx";
import { KeyHelp, Steps } from "./steps.tsx";
import { TablePanel } from "./table-panel.tsx";
import { useCursor } from "./use-cursor.ts";
import { solutionOf } from "./use-solving.ts";
import { useValues } from "./use-values.ts";

interface BoardStudyProps {
  readonly session: Session;
  readonly board: Listed;
  readonly heading: VNode;
}

export function BoardStudy({ session, board, heading }: BoardStudyProps): VNode {
  const { boards, solving } = session;
  const study = useMemo(() => studyOf(board.record), [board]);
  const [cursor, setCursor] = useCursor(study, board.place);
  const moment = momentAt(study, cursor);
  const values = useValues(study, moment);
  const solution = solutionOf(solving, board);
  const [dialog, setDialog] = useState<"share" | "robots" | null>(null);
  const [notice, setNotice] = useState<Passage | null>(null);
  const forRobots = setBoardFrom(study, moment);
  const view = { study, cursor, moment };

  const stepTo = (step: number): void => setCursor(steppedTo(study, cursor, step));
  const tryCard = (card: Card): void => setCursor(afterTrying(study, cursor, card));

  function playOn(): void {
    setNotice(forRobots.ok ? null : say(sentence(`you cannot play on: ${forRobots.error}`), "bad"));
    if (forRobots.ok) setDialog("robots");
  }

  function retry(): void {
    solving.retry();
    values.retry();
  }

  const tools = (
    <>
      <FileTools session={session} />
      <Tool icon="link" label="Share" onUse={() => setDialog("share")} />
    </>
  );

  return (
    <Frame tools={tools}>
      <Notice notice={notice} onClose={() => setNotice(null)} />
      <div class="stack screen-only">
        {heading}
        <SolverFailure
          reason={values.failure ?? solving.failureOf(board.solvable)}
          onRetry={retry}
        />
        <div class="study-board">
          <div class="stack study-stage">
            <Baize {...view} worths={values.worths} onPlay={tryCard} />
            <Steps {...view} worths={values.worths} onMove={setCursor} />
            <Commentary {...view} values={values} />
          </div>
          <div class="stack">
            <p class="stack study-actions">
              {cursor.trial && (
                <button
                  type="button"
                  class="button primary"
                  onClick={() => setCursor(backOnRecord(study, cursor))}
                >
                  {study.cards.length > 0 ? "Back to the recorded line" : "Start again"}
                </button>
              )}
              <button type="button" class="button" aria-disabled={!forRobots.ok} onClick={playOn}>
                Play on against the robots
              </button>
            </p>
            <TablePanel
              {...view}
              solution={solution}
              isSolvable={board.solvable !== null}
              onMove={setCursor}
            />
            <AuctionPanel {...view} onStep={stepTo} />
            <PlayPanel {...view} review={values.review} onStep={stepTo} />
            <BoardTraveller session={session} place={board.place} />
            <Comments record={board.record} />
            <Findings
              key={board}
              boards={boards}
              only={loneBoardOf(boards) ? boards.findings : board.findings}
            />
            <FourColourSwitch />
            <KeyHelp />
          </div>
        </div>
      </div>
      <div class="study-print-only">
        <HandRecord board={board} solution={solution} />
      </div>
      {dialog === "share" && (
        <ShareDialog study={study} cursor={cursor} onClose={() => setDialog(null)} />
      )}
      {dialog === "robots" && forRobots.ok && (
        <RobotsDialog
          board={forRobots.value}
          likelySeat={
            moment.play ? chooserOf(moment.play) : seatAfter(study.dealer, moment.callsMade)
          }
          onClose={() => setDialog(null)}
        />
      )}
    </Frame>
  );
}
