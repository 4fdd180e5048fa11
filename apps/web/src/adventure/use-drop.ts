import { useLayoutEffect, useState } from "preact/hooks";

/**
 * Takes a file dropped anywhere on the page, since a near miss would have the browser leave it.
 * Says whether one is being held over it.
 */
export function useDrop(onFile: (file: File) => void): boolean {
  const [isHovering, setHovering] = useState(false);

  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    function onDragOver(event: DragEvent): void {
      if (!holdsFiles(event)) return;
      event.preventDefault();
      setHovering(true);
    }
    function onDrop(event: DragEvent): void {
      if (!holdsFiles(event)) return;
      event.preventDefault();
      setHovering(false);
      const file = event.dataTransfer?.files[0];
      if (file) onFile(file);
    }
    addEventListener("dragover", onDragOver, { signal });
    addEventListener("dragleave", () => setHovering(false), { signal });
    // Before an editor under the pointer can paste the file in.
    addEventListener("drop", onDrop, { signal, capture: true });
    return () => listening.abort();
  }, [onFile]);

  return isHovering;
}

const holdsFiles = ({ dataTransfer }: DragEvent): boolean =>
  dataTransfer?.types.includes("Files") ?? false;
