import type { Log } from "@parlor/core";
import type { Beat } from "@parlor/games";
import type { Adventure } from "@parlor/games/adventure";
import { entryAt, latestOf, sliceOf } from "@parlor/games/frontend";
import { useMemo, useRef } from "preact/hooks";
import { type Chart, Explorer } from "./chart.ts";

/** The chart of a game so far. It reads only the new beats, unless some were taken back. */
export function useExplored(beats: Log<Beat<Adventure>>): Chart {
  const latest = useRef<{ explorer: Explorer; beats: typeof beats } | null>(null);
  return useMemo(() => {
    const before = latest.current;
    const isSequel = before && entryAt(beats, before.beats.length - 1) === latestOf(before.beats);
    const explorer = isSequel ? before.explorer : new Explorer();
    for (const beat of sliceOf(beats, isSequel ? before.beats.length : 0)) explorer.follow(beat);
    latest.current = { explorer, beats };
    return explorer.chart();
  }, [beats]);
}
