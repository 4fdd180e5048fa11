import type { TargetedEvent, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../shell/icon.tsx";

/** Takes a file dropped anywhere on the page, since a near miss would have the browser leave it. */
export function DropZone({ onFile }: { onFile(file: File): void }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const [isHovering, setHovering] = useState(false);

  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    function onDragOver(event: DragEvent): void {
      event.preventDefault();
      setHovering(true);
    }
    function onDrop(event: DragEvent): void {
      event.preventDefault();
      setHovering(false);
      const file = event.dataTransfer?.files[0];
      if (file) onFile(file);
    }
    addEventListener("dragover", onDragOver, { signal });
    addEventListener("dragleave", () => setHovering(false), { signal });
    addEventListener("drop", onDrop, { signal });
    return () => listening.abort();
  }, [onFile]);

  function onPick({ currentTarget }: TargetedEvent<HTMLInputElement>): void {
    const file = currentTarget.files?.[0];
    if (file) onFile(file);
    // So that the same file can be picked again once it is mended.
    currentTarget.value = "";
  }

  return (
    <section class={`drop-zone ${isHovering ? "hovering" : ""}`}>
      <h2>Or bring your own</h2>
      <p>
        Drop a world that you wrote in YAML, or a Scott Adams game (<code>.dat</code> or{" "}
        <code>.sao</code>). It never leaves this browser.
      </p>
      <button type="button" class="button" onClick={() => picker.current?.click()}>
        <Icon name="open" /> Choose a file
      </button>
      <input ref={picker} type="file" accept=".yaml,.yml,.dat,.sao" hidden onChange={onPick} />
    </section>
  );
}
