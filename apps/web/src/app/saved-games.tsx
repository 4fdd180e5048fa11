import "../ui/page/action-message.css";
import { listingOf, reasonFor } from "@parlor/games/frontend";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { listSummaries, removeStored } from "../storage/database.ts";
import type { SaveSummary } from "../storage/save-summary.ts";
import { unstoredGame, withUnstored } from "../storage/unstored-games.ts";
import { FileButton } from "../ui/controls/file-button.tsx";
import { Icon } from "../ui/controls/icon.tsx";
import { Dialog } from "../ui/page/dialog.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { go, linkTo } from "./route.ts";

// Reading and writing files takes parsers that the home page can do without until then.
const transfer = (): Promise<typeof import("../storage/save-files.ts")> =>
  import("../storage/save-files.ts");

export function SavedGames(): VNode {
  const [removals, setRemovals] = useState(0);
  const [toDelete, setToDelete] = useState<SaveSummary | null>(null);
  const [trouble, setTrouble] = useState<string | null>(null);
  const stored = useLoaded(listSummaries, removals);
  const cards = stored ? withUnstored(stored.ok ? stored.value : []) : [];

  const attempt = (work: Promise<unknown>): void => {
    work.catch((error: unknown) => setTrouble(`That did not work: ${reasonFor(error)}`));
  };

  async function open(file: File): Promise<void> {
    const imported = await (await transfer()).importSave(file);
    if (imported.ok) go(imported.value);
    else setTrouble(imported.error);
  }

  async function remove(card: SaveSummary): Promise<void> {
    await removeStored(card);
    setRemovals(removals + 1);
  }

  return (
    <section class="stack" aria-labelledby="saved-games">
      <div class="saved-heading bar">
        <h2 id="saved-games">Saved games</h2>
        <FileButton label="Import a save" onFile={(file) => attempt(open(file))} />
      </div>
      {trouble && (
        <p class="trouble panel" role="alert">
          {trouble}
        </p>
      )}
      {stored?.ok === false && (
        <p class="trouble panel" role="alert">
          This browser is not letting Parlor store games. You can still play, and download a game
          with Save.
        </p>
      )}
      {stored?.ok && cards.length === 0 && (
        <p class="soft">None yet. Every game is saved in this browser after each move.</p>
      )}
      {cards.length > 0 && (
        <ul class="saved-list panel">
          {cards.map((card) => (
            <SavedGame
              key={card.id}
              card={card}
              onExport={() => attempt(transfer().then(({ exportStored }) => exportStored(card)))}
              onRemove={() => setToDelete(card)}
            />
          ))}
        </ul>
      )}
      {toDelete && (
        <Dialog
          title="Delete this game?"
          closeLabel="Keep it"
          onClose={() => setToDelete(null)}
          actions={
            <button type="submit" class="button primary" onClick={() => attempt(remove(toDelete))}>
              Delete
            </button>
          }
        >
          <p>{toDelete.summary}. It cannot be brought back.</p>
        </Dialog>
      )}
    </section>
  );
}

interface SavedGameProps {
  readonly card: SaveSummary;
  onExport(): void;
  onRemove(): void;
}

function SavedGame({ card, onExport, onRemove }: SavedGameProps): VNode {
  const when = new Date(card.savedAt).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <li class="saved-game">
      <a href={linkTo(card.game, card.id)}>
        <strong>{card.summary}</strong>
        <span class="soft">
          {listingOf(card.game)?.title ?? card.game} · {card.isOver && "finished · "}
          {when}
        </span>
        {unstoredGame(card.id) && (
          <span class="soft unstored">Not stored: export it before you close this tab.</span>
        )}
      </a>
      <button type="button" class="tool" aria-label={`Export ${card.summary}`} onClick={onExport}>
        <Icon name="save" /> Export
      </button>
      <button type="button" class="tool" aria-label={`Delete ${card.summary}`} onClick={onRemove}>
        <Icon name="remove" /> Delete
      </button>
    </li>
  );
}
