import "./adventure.css";
import "./setup.css";
import type { Result } from "@parlor/core";
import { sentence } from "@parlor/games";
import {
  type Adventure,
  type AdventureOptions,
  BUNDLED,
  openAdventure,
} from "@parlor/games/adventure";
import { decodeText, type Problem } from "@parlor/parsers";
import { MAX_WORLD_BYTES } from "@parlor/parsers/adventure";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { SetupProps } from "../shell/front.ts";
import { DropZone } from "./drop-zone.tsx";
import { Emblem } from "./emblem.tsx";
import { Problems, type Rejected } from "./problems.tsx";

const TOO_LARGE = `It is larger than ${Math.round(MAX_WORLD_BYTES / 2 ** 20)} MB, the most that an adventure can be.`;
const UNREADABLE = "The browser could not read it. It may be a folder, or may have been moved.";

export function Setup({ onStart }: SetupProps<Adventure>): VNode {
  const [rejected, setRejected] = useState<Rejected | null>(null);

  function start(file: string, opened: Result<AdventureOptions, readonly Problem[]>): void {
    if (opened.ok) onStart(opened.value);
    else setRejected({ file, cause: opened.error });
  }

  async function openFile(file: File): Promise<void> {
    if (file.size > MAX_WORLD_BYTES) return setRejected({ file: file.name, cause: TOO_LARGE });
    const bytes = await file.arrayBuffer().catch(() => null);
    if (!bytes) return setRejected({ file: file.name, cause: UNREADABLE });
    const name = file.name.replace(/(?<=.)\.\w+$/, "");
    start(file.name, openAdventure(name, decodeText(new Uint8Array(bytes))));
  }

  return (
    <main class="adventure library">
      <h2>Take a story from the shelf</h2>
      <ul class="library-shelf">
        {BUNDLED.map(({ name, title, blurb, source }) => (
          <li key={name}>
            <button
              type="button"
              class="library-book"
              data-book={name}
              onClick={() => start(title, openAdventure(name, source))}
            >
              <span class="library-binding">
                <strong>{title}</strong>
                <Emblem book={name} />
              </span>
              <span class="library-blurb">{sentence(blurb)}</span>
            </button>
          </li>
        ))}
      </ul>
      <DropZone onFile={openFile} />
      {rejected && <Problems rejected={rejected} />}
    </main>
  );
}
