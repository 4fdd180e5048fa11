import { type Playthrough, toSave, type Vocabulary } from "@parlor/core";
import type { Box } from "@parlor/games";
import { viewForPeople } from "@parlor/games/internal";
import { freshSaveId, writeStored } from "./storage.ts";

/** Where a game is stored, and how many times it has been. */
export interface Slot {
  readonly id: string;
  readonly revision: number;
}

export const freshSlot = (): Slot => ({ id: freshSaveId(), revision: 0 });

/**
 * Stores a game, and gives its slot afterwards. If another tab has written there meanwhile, this
 * game moves to a new slot, so that neither is lost.
 */
export async function keep<T extends Vocabulary>(
  box: Box<T>,
  playthrough: Playthrough<T>,
  slot: Slot,
): Promise<Slot> {
  const next = { id: slot.id, revision: slot.revision + 1 };
  const card = {
    ...next,
    game: box.game.id,
    summary: box.wording.summarise(viewForPeople(box, playthrough)),
    isOver: playthrough.game.outcome(playthrough.state) !== null,
    savedAt: Date.now(),
  };
  const isWritten = await writeStored(card, toSave(playthrough));
  return isWritten ? next : keep(box, playthrough, freshSlot());
}
