import { type Log, movesOf, type Playthrough, type Vocabulary } from "@parlor/core";
import { append, emptyLog, withoutLatest } from "@parlor/core/internal";
import type { Beat, Table } from "@parlor/games";
import { recount } from "@parlor/games/internal";
import { useLayoutEffect, useState } from "preact/hooks";
import { match } from "ts-pattern";

function beatsSoFar<T extends Vocabulary>(table: Table<T>): Log<Beat<T>> {
  let beats = emptyLog<Beat<T>>();
  for (const beat of recount(table.box, table.playthrough)) beats = append(beats, beat);
  return beats;
}

/** An undo only cuts the story short. A game that was put back some other way is told afresh. */
function rewound<T extends Vocabulary>(
  table: Table<T>,
  before: Playthrough<T>,
  beats: Log<Beat<T>>,
): Log<Beat<T>> {
  const movesBefore = movesOf(before);
  const moves = movesOf(table.playthrough);
  const isCutShort =
    before.seed === table.playthrough.seed &&
    moves.every((move, index) => move === movesBefore[index]);
  if (!isCutShort) return beatsSoFar(table);
  let kept = beats;
  while (kept.length > moves.length + 1) kept = withoutLatest(kept);
  return kept;
}

/** The game's story, which renders the component again on every change. */
export function useBeats<T extends Vocabulary>(table: Table<T>): Log<Beat<T>> {
  const [told, setTold] = useState(() => ({
    playthrough: table.playthrough,
    beats: beatsSoFar(table),
  }));
  useLayoutEffect(
    () =>
      table.watch((change) =>
        setTold(({ playthrough, beats }) => ({
          playthrough: table.playthrough,
          beats: match(change)
            .with({ kind: "played" }, ({ beat }) => append(beats, beat))
            .with({ kind: "undone" }, () => rewound(table, playthrough, beats))
            .with({ kind: "spoke" }, () => beats)
            .exhaustive(),
        })),
      ),
    [table],
  );
  return told.beats;
}
