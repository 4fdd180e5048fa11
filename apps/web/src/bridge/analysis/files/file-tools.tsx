import { createBoardWriter, withOptimum } from "@parlor/parsers/bridge";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { download } from "../../../storage/save-files.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Dialog } from "../../../ui/page/dialog.tsx";
import { Tool, ToolLink } from "../../../ui/page/toolbar.tsx";
import { linkToBoards, START } from "../address.ts";
import { showProgress } from "../solving/progress.tsx";
import { solutionOf } from "../solving/use-solving.ts";
import { ExportDialog } from "./export-dialog.tsx";
import type { OpenFile } from "./open-file.ts";
import { yieldToPage } from "./read-boards.ts";

const BOARDS_A_TURN = 50;

const stemOf = ({ boards, source }: OpenFile): string =>
  source.kind === "file" ? boards.name.replace(/(-solved)?\.\w+$/, "") : "board";

/** As `parlor bridge solve` writes it: a par that rests on an assumption is not set down as a fact. */
async function downloadSolved(opened: OpenFile): Promise<void> {
  const { boards, solving } = opened;
  const writer = createBoardWriter("pbn");
  let text = "";
  for (const board of boards.listed) {
    const solution = solutionOf(solving, board);
    const score = solution?.par?.assumed.length === 0 ? solution.par.score : null;
    text += writer.push(solution ? withOptimum(board.record, solution.table, score) : board.record);
    if (board.place % BOARDS_A_TURN === 0) await yieldToPage();
  }
  download(`${stemOf(opened)}-solved.pbn`, text + writer.end(), "application/x-pbn");
}

/** The page that shows these must be redrawn as the solving goes on. */
export function FileTools({ opened }: { opened: OpenFile }): VNode {
  const { solving, source } = opened;
  const [isWaiting, setWaiting] = useState(false);
  const [isExporting, setExporting] = useState(false);
  const isSolved = solving.tables.size === solving.total;

  function save(): void {
    setWaiting(false);
    void downloadSolved(opened);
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
          boards={opened.boards}
          stem={stemOf(opened)}
          onClose={() => setExporting(false)}
        />
      )}
      {isWaiting && (
        <Dialog
          title="Download as PBN"
          closeLabel="Cancel"
          onClose={() => setWaiting(false)}
          actions={<Button label="Download now" isPrimary onUse={save} />}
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
