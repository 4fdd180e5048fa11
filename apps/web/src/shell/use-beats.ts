import { append, emptyLog, type Log, type Vocabulary } from "@parlor/core";
import { type Beat, recount, type Table } from "@parlor/games";
import { useLayoutEffect, useState } from "preact/hooks";

function beatsSoFar<T extends Vocabulary>(table: Table<T>): Log<Beat<T>> {
  let beats = emptyLog<Beat<T>>();
  for (const beat of recount(table.box, table.playthrough)) beats = append(beats, beat);
  return beats;
}

/** The game's story, which renders the component again on every change. */
export function useBeats<T extends Vocabulary>(table: Table<T>): Log<Beat<T>> {
  const [beats, setBeats] = useState(() => beatsSoFar(table));
  useLayoutEffect(
    () =>
      table.watch((change) =>
        setBeats((before) =>
          change.kind === "played" ? append(before, change.beat) : beatsSoFar(table),
        ),
      ),
    [table],
  );
  return beats;
}
