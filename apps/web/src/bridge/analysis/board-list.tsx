import "./board-list.css";
import {
  nameRecord,
  showBriefScore,
  showParContractsBriefly,
  showPlayed,
  showPlayers,
} from "@parlor/games/bridge/internal";
import { counted } from "@parlor/games/internal";
import { factsOf, tagValue } from "@parlor/parsers/bridge";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { number, object, string } from "valibot";
import { SuitText } from "../parts/suit.tsx";
import { linkToBoards } from "./address.ts";
import { FileTools } from "./file-tools.tsx";
import { Findings } from "./findings.tsx";
import { Frame } from "./frame.tsx";
import { Pager, pageOf } from "./pager.tsx";
import { Progress, SolvingFailure } from "./progress.tsx";
import type { Listed } from "./reading.ts";
import { ResultsLink } from "./results/results.tsx";
import type { Session } from "./session.ts";
import { useRemembered } from "./use-remembered.ts";
import { solutionOf, useSolving } from "./use-solving.ts";

const PAGE_SIZE = 40;
const NOT_KEPT =
  "This browser's storage is full or blocked, so after a reload the file must be opened again.";

const viewShape = object({ page: number(), sought: string() });

/** A number is a board's, and anything else part of a name. */
function matching(listed: readonly Listed[], sought: string): readonly Listed[] {
  const text = sought.trim().toLowerCase();
  if (text === "") return listed;
  if (/^\d+$/.test(text))
    return listed.filter(({ record, place }) => (record.board ?? String(place)) === text);
  return listed.filter(({ record }) =>
    `${record.board ?? ""} ${showPlayers(record)}`.toLowerCase().includes(text),
  );
}

export function BoardList({ session }: { session: Session }): VNode {
  const { boards, solving } = session;
  const [view, setView] = useRemembered("list", viewShape, () => ({ page: 0, sought: "" }));
  const found = useMemo(() => matching(boards.listed, view.sought), [boards, view.sought]);
  const hasPlayers = useMemo(
    () => boards.listed.some(({ record }) => showPlayers(record)),
    [boards],
  );
  const hasResults = useMemo(
    () => boards.listed.some(({ record }) => showPlayed(record, factsOf(record))),
    [boards],
  );
  const shown = pageOf(found, view.page, PAGE_SIZE);
  const table = useRef<HTMLTableElement>(null);
  useSolving(solving, shown);

  // Coming back from a board, the reader's place is that board's row.
  useEffect(() => {
    const index = found.findIndex(({ place }) => place === session.lastPlace);
    if (index < 0) return;
    setView({ ...view, page: Math.floor(index / PAGE_SIZE) });
    requestAnimationFrame(() => table.current?.querySelector<HTMLElement>(".latest a")?.focus());
  }, []);

  function turn(page: number): void {
    setView({ ...view, page });
    scrollTo(0, 0);
  }

  return (
    <Frame tools={<FileTools session={session} />}>
      <div class="study-heading">
        <h2>
          {boards.name} <span class="soft">{counted(boards.listed.length, "board")}</span>
        </h2>
        <Progress solving={solving} />
      </div>
      {!session.isKept && <p class="fault">{NOT_KEPT}</p>}
      <SolvingFailure solving={solving} />
      <Findings boards={boards} />
      <ResultsLink session={session} />
      <div class="study-heading screen-only">
        <input
          type="search"
          class="field"
          aria-label="Find a board or a player"
          placeholder="Find a board or a player"
          value={view.sought}
          onInput={({ currentTarget }) => setView({ page: 0, sought: currentTarget.value })}
        />
        <Pager page={view.page} size={PAGE_SIZE} total={found.length} onTurn={turn} />
      </div>
      <table ref={table} class="panel study-list" aria-label="Boards">
        <thead>
          <tr>
            <th>Board</th>
            {hasResults && <th>Result</th>}
            <th>Par</th>
            {hasPlayers && <th class="players">Players</th>}
          </tr>
        </thead>
        <tbody>
          {shown.map((board) => (
            <tr key={board.place} class={board.place === session.lastPlace ? "latest" : ""}>
              <th scope="row">
                <BoardLink session={session} board={board} />
              </th>
              {hasResults && <ResultCell board={board} />}
              <ParCell session={session} board={board} />
              {hasPlayers && <td class="players soft">{showPlayers(board.record)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      <p role="status">{found.length === 0 && "No board has that number or player."}</p>
      <Pager page={view.page} size={PAGE_SIZE} total={found.length} onTurn={turn} />
    </Frame>
  );
}

interface CellProps {
  readonly session: Session;
  readonly board: Listed;
}

const BoardLink = ({ session, board: { record, place } }: CellProps): VNode => (
  <a href={linkToBoards(session.source, place)}>
    <b>{nameRecord(record, place)}</b> <span class="soft">{tagValue(record, "Room")}</span>
  </a>
);

function ResultCell({ board: { record } }: Pick<CellProps, "board">): VNode {
  const facts = useMemo(() => factsOf(record), [record]);
  return (
    <td>
      <span class="figure">{facts.score !== null && showBriefScore(facts.score)}</span>{" "}
      <span>
        <SuitText text={showPlayed(record, facts)} />
      </span>
    </td>
  );
}

function ParCell({ session: { solving }, board }: CellProps): VNode {
  if (!board.solvable) return <td class="soft">Hands unknown</td>;
  const solution = solutionOf(solving, board);
  const hasFailed = solving.failureOf(board.solvable) !== null;
  if (!solution) return <td class="soft">{hasFailed ? "Not solved" : "Solving…"}</td>;
  if (!solution.par) return <td class="soft">An ending</td>;
  return (
    <td>
      <span class="figure">{showBriefScore(solution.par.score)}</span>{" "}
      <span>
        <SuitText text={showParContractsBriefly(solution.par)} />
      </span>
    </td>
  );
}
