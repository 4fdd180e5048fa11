import type { Vocabulary } from "@parlor/core";
import type { Table } from "@parlor/games";
import { autosave } from "@parlor/games/internal";
import { useLayoutEffect, useState } from "preact/hooks";
import { heldGame } from "./held-games.ts";
import { keep, type Slot } from "./keeper.ts";
import { linkTo, rewriteHistory } from "./route.ts";
import { readAfter } from "./storage.ts";

type SavingFault = "unstored" | "branched";

export interface Saving {
  /** It stays through later moves, until it is dismissed or mended. */
  readonly fault: SavingFault | null;
  dismiss(): void;
}

/** Stores the game after every move, and keeps the address pointing at it for a reload. */
export function useAutosave<T extends Vocabulary>(table: Table<T>, firstSlot: Slot): Saving {
  const [fault, setFault] = useState<SavingFault | null>(null);

  useLayoutEffect(() => {
    const { box } = table;
    let slot = firstSlot;
    let isShown = true;
    let isFailing = false;

    /** A run of failures is told of once, not after every move. */
    function setFailing(hasFailed: boolean): void {
      if (hasFailed !== isFailing) setFault(hasFailed ? "unstored" : null);
      isFailing = hasFailed;
    }

    const saving = autosave(table, {
      stored: slot.revision > 0 && !heldGame(slot.id) ? table.playthrough : null,
      onFailure: () => setFailing(true),
      async write(playthrough) {
        const before = slot;
        const kept = await keep(box, playthrough, before);
        slot = kept.slot;
        setFailing(!kept.isStored);
        if (!kept.isStored) return;
        if (slot.id !== before.id) setFault("branched");
        if (slot.revision === 1 && isShown) rewriteHistory(null, linkTo(box.game.id, slot.id));
      },
    });
    void saving.flush();
    return () => {
      isShown = false;
      saving.stop();
      readAfter(saving.flush());
    };
  }, [table, firstSlot]);

  return { fault, dismiss: () => setFault(null) };
}
