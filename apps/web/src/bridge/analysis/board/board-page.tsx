import "./board.css";
import { nameRecord, showOccasion } from "@parlor/games/bridge/frontend";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { rewriteHistory } from "../../../app/route.ts";
import { LinkButton } from "../../../ui/controls/button.tsx";
import { Heading } from "../../../ui/page/heading.tsx";
import { useKeys } from "../../../ui/use-keys.ts";
import { type LinkedCards, linkToBoards, linkToEdit } from "../address.ts";
import { ENTERED, type OpenFile } from "../files/open-file.ts";
import { type Listed, loneBoardOf } from "../files/read-boards.ts";
import { useSolving } from "../solving/use-solving.ts";
import { BoardStudy } from "./board-study.tsx";
import { StepButton } from "./steps.tsx";

interface BoardPageProps {
  readonly opened: OpenFile;
  readonly first: Listed;
  /** Where a shared link opens. */
  readonly step: number | null;
  readonly cards: LinkedCards | null;
}

/** Turning to another board adds nothing to the history, so Back always returns to the list. */
export function BoardPage({ opened, first, step, cards }: BoardPageProps): VNode {
  const { boards, source, solving } = opened;
  const [board, setBoard] = useState(first);
  const { place, record } = board;
  useSolving(solving, boards.listed.slice(place - 1, place + 1));

  useLayoutEffect(() => {
    opened.lastPlace = place;
  }, [place]);

  function turnTo(next: number): void {
    const other = boards.listed[next - 1];
    if (!other) return;
    rewriteHistory(null, linkToBoards(source, next));
    setBoard(other);
  }

  useKeys(
    (key) => {
      if (key === "n" || key === "p") turnTo(key === "n" ? place + 1 : place - 1);
      return key === "n" || key === "p";
    },
    { repeats: true },
  );

  const heading = (
    <div class="study-heading row study-title">
      <div aria-live="polite">
        <Heading>
          {record.board || boards.listed.length > 1 ? nameRecord(record, place) : "The deal"}
        </Heading>
        <p class="soft">{showOccasion(record)}</p>
      </div>
      {boards.name === ENTERED && source.kind === "file" && (
        <LinkButton label="Edit the deal" href={linkToEdit(source.id)} />
      )}
      {!loneBoardOf(boards) && (
        <nav class="row screen-only" aria-label="Boards">
          <StepButton
            sign="back"
            label="Previous board"
            isAvailable={place > 1}
            onUse={() => turnTo(place - 1)}
          />
          <LinkButton label="All boards" href={linkToBoards(source)} />
          <StepButton
            sign="forward"
            label="Next board"
            isAvailable={place < boards.listed.length}
            onUse={() => turnTo(place + 1)}
          />
        </nav>
      )}
    </div>
  );
  return <BoardStudy opened={opened} board={board} heading={heading} step={step} linked={cards} />;
}
