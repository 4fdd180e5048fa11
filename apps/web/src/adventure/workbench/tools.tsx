import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { go } from "../../app/route.ts";
import { download } from "../../storage/save-files.ts";
import { Tool, Toolbar } from "../../ui/page/toolbar.tsx";
import { useDrop } from "../../ui/use-drop.ts";
import { readWorld } from "../setup/read-world.ts";
import { adopt, type Draft, fileNameOf } from "./drafts/drafts.ts";
import { DraftsDialog } from "./drafts/drafts-dialog.tsx";
import { ShareDialog } from "./drafts/share-dialog.tsx";
import { linkToDraft } from "./links.ts";

interface ToolsProps {
  draft(): Draft;
  onGuide(): void;
  warn(text: string): void;
}

function downloadWorld(draft: Draft): void {
  const name = fileNameOf(draft);
  download(
    name,
    draft.text,
    name.endsWith(".yaml") ? "application/yaml" : "application/octet-stream",
  );
}

const openDraft = ({ id }: Draft): void => go(linkToDraft(id));

/** The toolbar, and the ways in and out that it leads to. */
export function Tools({ draft, onGuide, warn }: ToolsProps): VNode {
  const [dialog, setDialog] = useState<"drafts" | "share" | null>(null);
  const close = (): void => setDialog(null);

  async function openFile(file: File): Promise<void> {
    const text = await readWorld(file);
    close();
    if (text.ok) openDraft(adopt(text.value, file.name));
    else warn(`${file.name} cannot be opened. ${text.error}`);
  }
  useDrop(openFile);

  return (
    <>
      <Toolbar game="adventure" title="The workbench">
        <Tool icon="drafts" label="Drafts" onUse={() => setDialog("drafts")} />
        <Tool icon="help" label="Guide" onUse={onGuide} />
        <Tool icon="save" label="Download" onUse={() => downloadWorld(draft())} />
        <Tool icon="link" label="Share" onUse={() => setDialog("share")} />
      </Toolbar>
      {dialog === "drafts" && (
        <DraftsDialog openId={draft().id} onOpen={openDraft} onFile={openFile} onClose={close} />
      )}
      {dialog === "share" && <ShareDialog text={draft().text} onClose={close} />}
    </>
  );
}
