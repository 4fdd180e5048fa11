import { counted } from "@parlor/games/frontend";
import { tagValue } from "@parlor/parsers/bridge";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { number } from "valibot";
import { Button, LinkButton } from "../../../ui/controls/button.tsx";
import { ToolLink } from "../../../ui/page/toolbar.tsx";
import { linkToBoards, START } from "../address.ts";
import type { OpenFile } from "../files/open-file.ts";
import { Pager, pageOf } from "../files/pager.tsx";
import type { Listed } from "../files/read-boards.ts";
import { Layout } from "../layout.tsx";
import { SolvingFailure } from "../solving/progress.tsx";
import { solutionOf, useSolving } from "../solving/use-solving.ts";
import { useRemembered } from "../use-remembered.ts";
import { HandRecord } from "./hand-record.tsx";

/** Eight printed pages, and more than any session has. */
const BATCH_SIZE = 72;

/** A board that was played at many tables is printed once. */
function distinct(listed: readonly Listed[]): Listed[] {
  const firsts = new Map<string, Listed>();
  for (const board of listed) {
    const { record, solvable, place } = board;
    const key = solvable ? [record.board, record.dealer, record.vulnerable, solvable.key] : [place];
    if (record.deal && !firsts.has(key.join())) firsts.set(key.join(), board);
  }
  return [...firsts.values()];
}

export function HandRecords({ opened }: { opened: OpenFile }): VNode {
  const { boards, solving, source } = opened;
  const [page, setPage] = useRemembered("batch", number(), () => 0);
  const all = useMemo(() => distinct(boards.listed), [boards]);
  const batch = pageOf(all, page, BATCH_SIZE);
  useSolving(solving, batch);
  const waiting = batch.filter((board) => board.solvable && !solutionOf(solving, board)).length;
  const events = new Set(batch.map(({ record }) => tagValue(record, "Event")));
  const [event] = events.size === 1 ? events : [];
  const scope = batch.length < all.length ? `, ${BATCH_SIZE} at a time` : "";

  return (
    <Layout tools={<ToolLink icon="open" label="Open" href={START} />}>
      <div class="study-heading row screen-only">
        <div>
          <h2>Hand records</h2>
          <p class="soft" role="status">
            {counted(all.length, "board")}
            {scope}. {waiting > 0 ? "Some are still being solved." : "Ready to print."}
          </p>
        </div>
        <p class="row">
          <Button icon="print" label="Print" isPrimary={waiting === 0} onUse={() => print()} />
          <LinkButton
            label={`Back to the ${boards.listed.length > 1 ? "boards" : "board"}`}
            href={linkToBoards(source)}
          />
        </p>
      </div>
      {waiting > 0 && (
        <progress
          class="screen-only"
          aria-label="Solving"
          max={batch.length}
          value={batch.length - waiting}
        />
      )}
      <SolvingFailure solving={solving} />
      <Pager page={page} size={BATCH_SIZE} total={all.length} onTurn={setPage} />
      {event && <h2 class="study-print-only sheet-title">{event}</h2>}
      <div class="hand-records">
        {batch.map((board) => (
          <HandRecord key={board.place} board={board} solution={solutionOf(solving, board)} />
        ))}
      </div>
    </Layout>
  );
}
