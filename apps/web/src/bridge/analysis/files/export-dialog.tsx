import { BOARD_FORMATS, MACHINE_FORMATS } from "@parlor/games/bridge/frontend";
import { type BoardFormat, createBoardWriter } from "@parlor/parsers/bridge";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { download } from "../../../storage/save-files.ts";
import { Choice } from "../../../ui/controls/radio-group.tsx";
import { Dialog } from "../../../ui/page/dialog.tsx";
import { useLoaded } from "../../../ui/use-loaded.ts";
import { type Boards, yieldToPage } from "./read-boards.ts";

const BOARDS_A_TURN = 50;
const MOST_LOSSES_NAMED = 20;
const FILE_FORMATS = BOARD_FORMATS.filter((one) => !MACHINE_FORMATS.some((other) => other === one));

interface Written {
  readonly format: BoardFormat;
  readonly text: string;
  readonly losses: readonly string[];
  readonly omissions: readonly string[];
}

const nameOf = (format: BoardFormat): string => (format === "url" ? "Links" : format.toUpperCase());
const NAMES = Object.fromEntries(BOARD_FORMATS.map((format) => [format, nameOf(format)]));

async function write({ listed }: Boards, format: BoardFormat): Promise<Written> {
  const writer = createBoardWriter(format);
  let text = "";
  for (const { record, place } of listed) {
    text += writer.push(record);
    if (place % BOARDS_A_TURN === 0) await yieldToPage();
  }
  text += writer.end();
  return { format, text, losses: [...writer.losses], omissions: [...(writer.omissions ?? [])] };
}

interface ExportDialogProps {
  readonly boards: Boards;
  /** The file's name, without its extension. */
  readonly stem: string;
  onClose(): void;
}

/** As `parlor bridge convert`, but what a format leaves out is named before the download. */
export function ExportDialog({ boards, stem, onClose }: ExportDialogProps): VNode {
  const [format, setFormat] = useState<BoardFormat>("pbn");
  const loaded = useLoaded(() => write(boards, format), format);
  const written = loaded?.ok && loaded.value.format === format ? loaded.value : null;
  const choice = { value: format, names: NAMES, onChoose: setFormat };

  function save(): void {
    if (!written) return;
    const extension = format === "url" ? "txt" : format;
    download(`${stem}.${extension}`, written.text, "application/octet-stream");
    onClose();
  }

  return (
    <Dialog
      title="Export the boards"
      closeLabel="Cancel"
      onClose={onClose}
      actions={
        <button
          type="button"
          class="button primary"
          disabled={!written || written.omissions.length > 0}
          onClick={save}
        >
          Export as {nameOf(format)}
        </button>
      }
    >
      <div class="stack">
        <Choice legend="For other programs" values={FILE_FORMATS} {...choice} />
        <Choice legend="For a dealing machine" values={MACHINE_FORMATS} {...choice} />
        <p role="status">{written ? describe(written) : "Writing…"}</p>
      </div>
    </Dialog>
  );
}

function describe({ format, losses, omissions }: Written): string {
  if (omissions.length > 0) return `${nameOf(format)} cannot hold ${omissions.join(", or ")}.`;
  if (losses.length > 0) return `Left out: ${losses.slice(0, MOST_LOSSES_NAMED).join(", ")}.`;
  return format === "json" ? "A summary, without names or notes." : "Nothing is left out.";
}
