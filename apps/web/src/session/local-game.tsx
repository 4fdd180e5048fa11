import type { Vocabulary } from "@parlor/core";
import type { Room } from "@parlor/games/internal";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Front } from "../shell/front.ts";
import { heldGame } from "../shell/held-games.ts";
import { keep, type Slot } from "../shell/keeper.ts";
import { Note } from "../shell/notice.tsx";
import { linkTo, rewriteHistory } from "../shell/route.ts";
import { readAfter } from "../shell/storage.ts";
import { GameScreen } from "./game-screen.tsx";

const BRANCHED =
  "This game changed in another tab, so this tab now has a copy of its own. Both are on the home page.";
const UNSTORED = "This browser will not store the game: its storage is full or blocked";

export interface LocalGameProps<T extends Vocabulary> {
  readonly front: Front<T>;
  readonly room: Room<T>;
  readonly slot: Slot;
}

/** A game whose room is in this tab. It is stored after every move, at an address that a reload finds. */
export function LocalGame<T extends Vocabulary>({
  front,
  room,
  slot: firstSlot,
}: LocalGameProps<T>): VNode {
  const client = useMemo(() => room.join(), [room]);
  const [hasBranched, setBranched] = useState(false);

  useLayoutEffect(() => {
    let slot = firstSlot;
    let isShown = true;
    room.saveTo({
      stored: slot.revision > 0 && !heldGame(slot.id) ? room.playthrough : null,
      async write(playthrough) {
        const before = slot;
        const kept = await keep(front.box, playthrough, before);
        slot = kept.slot;
        if (!kept.isStored) throw new Error(UNSTORED);
        if (slot.id !== before.id) setBranched(true);
        if (slot.revision === 1 && isShown)
          rewriteHistory(null, linkTo(front.box.game.id, slot.id));
      },
    });
    return () => {
      isShown = false;
      room.close();
      readAfter(room.saved());
    };
  }, [room]);

  return (
    <GameScreen front={front} client={client}>
      {hasBranched && (
        <Note tone="bad" onClose={() => setBranched(false)}>
          <p>{BRANCHED}</p>
        </Note>
      )}
    </GameScreen>
  );
}
