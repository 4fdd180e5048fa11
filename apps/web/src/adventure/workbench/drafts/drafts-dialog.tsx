import { BUNDLED } from "@parlor/games/adventure";
import { STARTER } from "@parlor/games/adventure/frontend";
import { counted } from "@parlor/games/frontend";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/controls/button.tsx";
import { FileButton } from "../../../ui/controls/file-button.tsx";
import { Icon } from "../../../ui/controls/icon.tsx";
import { Dialog } from "../../../ui/page/dialog.tsx";
import { WORLD_ENDINGS } from "../../setup/read-world.ts";
import { adopt, type Draft, listDrafts, removeDraft, titleOf } from "./drafts.ts";

const MODELS = [{ title: "The starter", source: STARTER }, ...BUNDLED];

interface DraftsProps {
  readonly openId: string;
  onOpen(draft: Draft): void;
  onFile(file: File): void;
  onClose(): void;
}

function describe({ text, savedAt }: Draft): string {
  const when = new Date(savedAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return `${counted(text.trimEnd().split("\n").length, "line")}, ${when}`;
}

export function DraftsDialog({ openId, onOpen, onFile, onClose }: DraftsProps): VNode {
  const [drafts, setDrafts] = useState(listDrafts);
  const [toDelete, setToDelete] = useState<Draft | null>(null);

  function remove(draft: Draft): void {
    removeDraft(draft);
    setDrafts(listDrafts());
  }

  return (
    <Dialog title="Drafts" onClose={onClose}>
      <ul class="drafts">
        {drafts.map((draft) => (
          <li key={draft.id} class="bar">
            <button type="button" class="drafts-open" onClick={() => onOpen(draft)}>
              <strong>{titleOf(draft)}</strong> <span class="soft">{describe(draft)}</span>
            </button>
            {draft.id === openId ? (
              <span class="soft">Open now</span>
            ) : (
              <button
                type="button"
                class="tool"
                onClick={() => (draft === toDelete ? remove(draft) : setToDelete(draft))}
              >
                <Icon name="remove" /> {draft === toDelete ? "Delete for good?" : "Delete"}
                <span class="unseen"> {titleOf(draft)}</span>
              </button>
            )}
          </li>
        ))}
      </ul>
      <h3>Begin another from</h3>
      <div class="row">
        {MODELS.map(({ title, source }) => (
          <Button key={title} label={title} onUse={() => onOpen(adopt(source))} />
        ))}
        <FileButton accept={WORLD_ENDINGS} onFile={onFile} />
      </div>
      <p class="soft">Drafts are kept in this browser only. Download those that matter.</p>
    </Dialog>
  );
}
