import type { Save, Vocabulary } from "@parlor/core";
import { sentence } from "@parlor/games/frontend";
import type { RoomClient, RoomView } from "@parlor/server/client";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { exportSave, storeSave } from "../../storage/save-files.ts";
import { unstoredGame } from "../../storage/unstored-games.ts";
import { Button } from "../../ui/controls/button.tsx";

/** The room's latest finished game, which outlasts the start of the next. */
export interface Keeping {
  readonly isKept: boolean;
  readonly fault: string | null;
  keep(): void;
  download(): void;
}

const UNSTORED = "This browser will not store the game. Download it instead.";

export function useKeeping<T extends Vocabulary>(client: RoomClient<T>, room: RoomView): Keeping {
  const [isKept, setKept] = useState(false);
  const [fault, setFault] = useState<string | null>(null);
  useLayoutEffect(() => {
    if (room.phase === "over") setKept(false);
  }, [room.phase]);

  async function withSave(use: (save: Save) => unknown): Promise<void> {
    const save = await client.keep();
    setFault(save.ok ? null : save.error.message);
    if (save.ok) await use(save.value);
  }

  async function store(save: Save): Promise<void> {
    const id = await storeSave(save);
    if (!id.ok) setFault(sentence(id.error));
    else if (unstoredGame(id.value)) setFault(UNSTORED);
    else setKept(true);
  }

  return { isKept, fault, keep: () => withSave(store), download: () => withSave(exportSave) };
}

/** Buttons, for a row. */
export const KeepGame = ({
  keeping: { isKept, fault, keep, download },
}: {
  keeping: Keeping;
}): VNode => (
  <>
    <Button
      label={isKept ? "Kept on your home page" : "Keep the game"}
      isAvailable={!isKept}
      onUse={keep}
    />
    <Button icon="save" label="Download" onUse={download} />
    {fault && <p role="alert">{fault}</p>}
  </>
);
