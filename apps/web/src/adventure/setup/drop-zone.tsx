import type { VNode } from "preact";
import { FileButton } from "../../ui/controls/file-button.tsx";
import { useDrop } from "../../ui/use-drop.ts";
import { WORLD_ENDINGS } from "./read-world.ts";

export function DropZone({ onFile }: { onFile(file: File): void }): VNode {
  const isHovering = useDrop(onFile);
  return (
    <section class={`drop-zone panel stack ${isHovering ? "hovering" : ""}`}>
      <h2>Or bring your own</h2>
      <p>
        Drop a world that you wrote in YAML, or a Scott Adams game (<code>.dat</code> or{" "}
        <code>.sao</code>). It never leaves this browser.
      </p>
      <p>
        <FileButton accept={WORLD_ENDINGS} onFile={onFile} />
      </p>
    </section>
  );
}
