import type { Vocabulary } from "@parlor/core";
import type { Table } from "@parlor/games";
import { autosave } from "@parlor/games/internal";
import { useLayoutEffect } from "preact/hooks";
import { keep, type Slot } from "./keeper.ts";
import { linkTo } from "./route.ts";

const NOT_STORED =
  "This browser would not store the game: its storage is full or blocked. Use Save to download it.";
const BRANCHED =
  "This game changed in another tab, so this tab now has a copy of its own. Both are on the home page.";

/** Stores the game after every move, and keeps the address pointing at it for a reload. */
export function useAutosave<T extends Vocabulary>(
  table: Table<T>,
  firstSlot: Slot,
  warn: (text: string) => void,
): void {
  useLayoutEffect(() => {
    const { box } = table;
    let slot = firstSlot;
    let isShown = true;
    const saving = autosave(table, {
      stored: slot.revision > 0 ? table.playthrough : null,
      onFailure: () => warn(NOT_STORED),
      async write(playthrough) {
        const before = slot;
        slot = await keep(box, playthrough, before);
        if (slot.id !== before.id) warn(BRANCHED);
        if (slot.revision === 1 && isShown)
          history.replaceState(null, "", linkTo(box.game.id, slot.id));
      },
    });
    void saving.flush();
    return () => {
      isShown = false;
      saving.stop();
    };
  }, [table, firstSlot, warn]);
}
