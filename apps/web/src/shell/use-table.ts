import type { Playthrough, Vocabulary } from "@parlor/core";
import { reasonFor } from "@parlor/core/internal";
import { Table, type Think } from "@parlor/games";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Front } from "./front.ts";
import { createThinker } from "./thinker.ts";

/** A bot's move or a hint is awaited, and may never come. */
export interface Stall {
  readonly kind: "crashed" | "slow";
  retry(): void;
}

export interface Seating<T extends Vocabulary> {
  readonly table: Table<T>;
  readonly think: Think<T>;
  readonly stall: Stall | null;
  /** For whoever plays at the table, if that rejects. */
  onFailure(error: unknown): void;
}

function isBotToMove<T extends Vocabulary>(table: Table<T>): boolean {
  const { prompt, outcome } = table.scene();
  return prompt === null && outcome === null;
}

/** A table whose bots think in a worker, and can be set going again if it fails. */
export function useTable<T extends Vocabulary>(
  front: Front<T>,
  playthrough: Playthrough<T>,
  warn: (text: string) => void,
): Seating<T> {
  const [isOverdue, setOverdue] = useState(false);
  const [hasCrashed, setCrashed] = useState(false);
  const { think, restart, stop } = useMemo(() => createThinker(front, setOverdue), [front]);
  const table = useMemo(
    () => new Table(front.box, playthrough, think),
    [front, playthrough, think],
  );

  function onFailure(error: unknown): void {
    console.error(error);
    if (isBotToMove(table)) setCrashed(true);
    else warn(`That went wrong: ${reasonFor(error)}.`);
  }

  function settle(): void {
    setCrashed(false);
    table.settle().catch(onFailure);
  }

  useEffect(() => {
    settle();
    return stop;
  }, [table]);

  useLayoutEffect(() => table.watch(() => setCrashed(false)), [table]);

  function stall(): Stall | null {
    if (hasCrashed) return { kind: "crashed", retry: settle };
    return isOverdue ? { kind: "slow", retry: restart } : null;
  }

  return { table, think, stall: stall(), onFailure };
}
