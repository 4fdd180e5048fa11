import { createBoardWriter, withOptimum } from "@parlor/parsers/bridge";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../../shell/dialog.tsx";
import { Tool } from "../../shell/toolbar.tsx";
import { download } from "../../shell/transfer.ts";
import { linkToBoards, START } from "./address.ts";
import { ExportDialog } from "./export-dialog.tsx";
import { ToolLink } from "./frame.tsx";
import { showProgress } from "./progress.tsx";
import { breathe } from "./reading.ts";
import type { Session } from "./session.ts";
import { solutionOf } from "./use-solving.ts";

const BOARDS_A_TURN = 50;

const stemOf = ({ boards, source }: Session): string =>
  source.kind === "file" ? boards.name.replace(/(-solved)?\.\w+$/, "") : "board";

/** As `parlor bridge solve` writes it: a par that rests on an assumption is not set down as a fact. */
async function downloadSolved(session: Session): Promise<void> {
  const { boards, solving } = session;
  const writer = createBoardWriter("pbn");
  let text = "";
  for (const board of boards.listed) {
    const solution = solutionOf(solving, board);
    const score = solution?.par?.assumed.length === 0 ? solution.par.score : null;
    text += writer.push(solution ? withOptimum(board.record, solution.table, score) : board.record);
    if (board.place % BOARDS_A_TURN === 0) await breathe();
  }
  download(`${stemOf(session)}-solved.pbn`, text + writer.end(), "application/x-pbn");
}

/** The page that shows these must be redrawn as the solving goes on. */
export function FileTools({ session }: { session: Session }): VNode {
  const { solving, source } = session;
  const [isWaiting, setWaiting] = useState(false);
  const [isExporting, setExporting] = useState(false);
  const isSolved = solving.tables.size === solving.total;

  function save(): void {
    setWaiting(false);
    void downloadSolved(session);
  }

  function saveOnceSolved(): void {
    solving.setPaused(false);
    if (isSolved) save();
    else setWaiting(true);
  }

  useEffect(() => {
    if (isWaiting && isSolved) save();
  }, [isWaiting, isSolved]);

  return (
    <>
      <ToolLink icon="open" label="Open" href={START} />
      <ToolLink icon="print" label="Print" href={linkToBoards(source, "records")} />
      <Tool icon="save" label="Download" onUse={saveOnceSolved} />
      <Tool icon="drafts" label="Export" onUse={() => setExporting(true)} />
      {isExporting && (
        <ExportDialog
          boards={session.boards}
          stem={stemOf(session)}
          onClose={() => setExporting(false)}
        />
      )}
      {isWaiting && (
        <Dialog
          title="Download as PBN"
          closeLabel="Cancel"
          onClose={() => setWaiting(false)}
          actions={
            <button type="button" class="button primary" onClick={save}>
              Download now
            </button>
          }
        >
          <p>
            {showProgress(solving)}.{" "}
            {solving.failures.size > 0
              ? "The solver has failed on some."
              : "The download starts when all are solved."}{" "}
            If you download now, the others will have no table.
          </p>
          <progress aria-label="Solving" max={solving.total} value={solving.tables.size} />
        </Dialog>
      )}
    </>
  );
}
