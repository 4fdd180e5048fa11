import type { Playthrough, Vocabulary } from "@parlor/core";
import { reasonFor } from "@parlor/core/internal";
import { Table, type Think } from "@parlor/games";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Front } from "./front.ts";
import { createThinker } from "./thinker.ts";

/** A worker that hangs or is killed says nothing, so a long silence is the only sign. */
const PATIENCE_MS = 30_000;

/** It is a bot's turn, and no move is coming. */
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
  const { think, stop } = useMemo(() => createThinker(front), [front]);
  const table = useMemo(
    () => new Table(front.box, playthrough, think),
    [front, playthrough, think],
  );
  const [kind, setKind] = useState<Stall["kind"] | null>(null);
  const [retries, setRetries] = useState(0);

  function onFailure(error: unknown): void {
    console.error(error);
    if (isBotToMove(table)) setKind("crashed");
    else warn(`That went wrong: ${reasonFor(error)}.`);
  }

  useEffect(() => {
    table.settle().catch(onFailure);
    return stop;
  }, [table, retries]);

  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function wait(): void {
      setKind(null);
      clearTimeout(timer);
      timer = setTimeout(() => isBotToMove(table) && setKind((now) => now ?? "slow"), PATIENCE_MS);
    }
    wait();
    const unwatch = table.watch(wait);
    return () => {
      unwatch();
      clearTimeout(timer);
    };
  }, [table, retries]);

  const stall = kind && { kind, retry: () => setRetries(retries + 1) };
  return { table, think, stall, onFailure };
}
