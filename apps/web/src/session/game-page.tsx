import type { Vocabulary } from "@parlor/core";
import { restore } from "@parlor/games";
import { sentence } from "@parlor/games/frontend";
import { parseSave } from "@parlor/parsers";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { readStored } from "../storage/database.ts";
import { freshSlot } from "../storage/save-store.ts";
import { ErrorPage } from "../ui/page/error-page.tsx";
import { Toolbar } from "../ui/page/toolbar.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import type { GamePageProps, GameUi } from "./game-ui.ts";
import { LocalGame, type LocalGameProps } from "./local-game.tsx";
import { freshSeed, newRoom, roomFor } from "./rooms.ts";

type Opened<T extends Vocabulary> = Omit<LocalGameProps<T>, "ui">;

/** A game's whole page: its setup, or its screen under the shared toolbar. */
export function GamePage<T extends Vocabulary>({
  ui,
  saveId,
}: GamePageProps & { ui: GameUi<T> }): VNode {
  return saveId === null ? <NewGame ui={ui} /> : <StoredGame ui={ui} saveId={saveId} />;
}

/** A new game, with options that were not chosen on its form. */
export function PresetGame<T extends Vocabulary>({
  ui,
  options,
}: {
  ui: GameUi<T>;
  options: T["options"];
}): VNode {
  const [opened] = useState(() => ({ room: newRoom(ui, options, freshSeed()), slot: freshSlot() }));
  return <LocalGame ui={ui} {...opened} />;
}

function NewGame<T extends Vocabulary>({ ui }: { ui: GameUi<T> }): VNode {
  const { game } = ui.box;
  const [opened, setOpened] = useState<Opened<T> | null>(null);
  if (opened) return <LocalGame ui={ui} {...opened} />;

  function start(options: T["options"], chosenSeed?: string): void {
    const seed = chosenSeed || freshSeed();
    setOpened({ room: newRoom(ui, options, seed), slot: freshSlot() });
  }

  return (
    <>
      <Toolbar game={game.id} />
      <ui.Setup onStart={start} />
    </>
  );
}

function StoredGame<T extends Vocabulary>({
  ui,
  saveId,
}: {
  ui: GameUi<T>;
  saveId: string;
}): VNode | null {
  const opened = useLoaded(() => openStored(ui, saveId), saveId);
  if (!opened) return null;
  if (!opened.ok)
    return <ErrorPage title="This game cannot be opened" reason={sentence(opened.error)} />;
  return <LocalGame ui={ui} {...opened.value} />;
}

async function openStored<T extends Vocabulary>(ui: GameUi<T>, id: string): Promise<Opened<T>> {
  const stored = await readStored(id).catch(() => {
    throw new Error("this browser is not letting Parlor read its saved games");
  });
  if (!stored)
    throw new Error("it is not saved in this browser; a game travels as an exported file");
  // Stored games pass the same checks as files do.
  const save = parseSave(JSON.stringify(stored.save));
  if (!save.ok) throw new Error(save.error.message);
  const playthrough = restore(ui.box, save.value);
  if (!playthrough.ok) throw new Error(playthrough.error);
  return { room: roomFor(ui, playthrough.value), slot: { id, revision: stored.revision } };
}
