import { useLayoutEffect, useState } from "preact/hooks";

const TYPED_INTO = "input, textarea, dialog";

export const pastedFile = (text: string): File => new File([text], "Pasted text");

const isForField = ({ target }: Event): boolean =>
  target instanceof Element && target.closest(TYPED_INTO) !== null;

/** A field keeps the text that is meant for it, but never a file. */
const isOurs = (event: Event, data: DataTransfer | null): data is DataTransfer =>
  data !== null && (data.types.includes("Files") || !isForField(event));

/**
 * Takes a file, some text or a link that is dropped or pasted anywhere on the page. Says whether
 * one is being held over it.
 */
export function useDelivery(onFile: (file: File) => void): boolean {
  const [isHovering, setHovering] = useState(false);

  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    /** A link or a word that slips under the mouse is no delivery. */
    let isFromHere = false;

    function receive(event: Event, data: DataTransfer | null): void {
      setHovering(false);
      if (isFromHere || !isOurs(event, data)) return;
      event.preventDefault();
      const text = data.getData("text");
      const file = data.files[0] ?? (text.trim() ? pastedFile(text) : null);
      if (file) onFile(file);
    }

    function hover(event: DragEvent): void {
      if (isFromHere || !isOurs(event, event.dataTransfer)) return;
      event.preventDefault();
      setHovering(true);
    }

    function follow({ type }: DragEvent): void {
      isFromHere = type === "dragstart";
    }

    addEventListener("paste", (event) => receive(event, event.clipboardData), options);
    addEventListener("drop", (event) => receive(event, event.dataTransfer), options);
    addEventListener("dragover", hover, options);
    addEventListener("dragleave", () => setHovering(false), options);
    addEventListener("dragstart", follow, options);
    addEventListener("dragend", follow, options);
    return () => listening.abort();
  }, []);

  return isHovering;
}
