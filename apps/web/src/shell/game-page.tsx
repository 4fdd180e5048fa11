import type { Vocabulary } from "@parlor/core";
import { restore } from "@parlor/games";
import { SEED_BYTES, seedFrom, sentence } from "@parlor/games/internal";
import { parseSave } from "@parlor/parsers";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LocalGame, type LocalGameProps } from "../session/local-game.tsx";
import { newRoom, roomFor } from "../session/rooms.ts";
import { Apology } from "./apology.tsx";
import type { Front, GamePageProps } from "./front.ts";
import { freshSlot } from "./keeper.ts";
import { readStored } from "./storage.ts";
import { Toolbar } from "./toolbar.tsx";
import { useLoaded } from "./use-loaded.ts";

type Opened<T extends Vocabulary> = Omit<LocalGameProps<T>, "front">;

export const freshSeed = (): string => seedFrom(crypto.getRandomValues(new Uint8Array(SEED_BYTES)));

/** A game's whole page: its setup, or its screen under the shared toolbar. */
export function GamePage<T extends Vocabulary>({
  front,
  saveId,
}: GamePageProps & { front: Front<T> }): VNode {
  return saveId === null ? <NewGame front={front} /> : <StoredGame front={front} saveId={saveId} />;
}

function NewGame<T extends Vocabulary>({ front }: { front: Front<T> }): VNode {
  const { game } = front.box;
  const [opened, setOpened] = useState<Opened<T> | null>(null);
  if (opened) return <LocalGame front={front} {...opened} />;

  function start(options: T["options"], chosenSeed?: string): void {
    const seed = chosenSeed || freshSeed();
    setOpened({ room: newRoom(front, options, seed), slot: freshSlot() });
  }

  return (
    <>
      <Toolbar game={game.id} />
      <front.Setup onStart={start} />
    </>
  );
}

function StoredGame<T extends Vocabulary>({
  front,
  saveId,
}: {
  front: Front<T>;
  saveId: string;
}): VNode | null {
  const opened = useLoaded(() => openStored(front, saveId), saveId);
  if (!opened) return null;
  if (!opened.ok)
    return <Apology title="This game cannot be opened" reason={sentence(opened.error)} />;
  return <LocalGame front={front} {...opened.value} />;
}

async function openStored<T extends Vocabulary>(front: Front<T>, id: string): Promise<Opened<T>> {
  const stored = await readStored(id).catch(() => {
    throw new Error("this browser is not letting Parlor read its saved games");
  });
  if (!stored)
    throw new Error("it is not saved in this browser; a game travels as an exported file");
  // Stored games pass the same checks as files do.
  const save = parseSave(JSON.stringify(stored.save));
  if (!save.ok) throw new Error(save.error.message);
  const playthrough = restore(front.box, save.value);
  if (!playthrough.ok) throw new Error(playthrough.error);
  return { room: roomFor(front, playthrough.value), slot: { id, revision: stored.revision } };
}
