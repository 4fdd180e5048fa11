import { useLayoutEffect } from "preact/hooks";

/**
 * Hears plain keys, in lower case, unless they are meant for a text field or a dialog. The
 * handler says whether it used the key.
 */
export function useKeys(handle: (key: string) => boolean): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const isTaken =
        event.target instanceof Element && event.target.closest("input, textarea, dialog");
      if (isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
      if (handle(event.key.toLowerCase())) event.preventDefault();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [handle]);
}
