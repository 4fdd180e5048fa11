import type { TargetedEvent, VNode } from "preact";
import { useRef } from "preact/hooks";
import { Icon } from "../shell/icon.tsx";

export function FileButton({ onFile }: { onFile(file: File): void }): VNode {
  const picker = useRef<HTMLInputElement>(null);

  function onPick({ currentTarget }: TargetedEvent<HTMLInputElement>): void {
    const file = currentTarget.files?.[0];
    if (file) onFile(file);
    // So that the same file can be picked again once it is mended.
    currentTarget.value = "";
  }

  return (
    <>
      <button type="button" class="button" onClick={() => picker.current?.click()}>
        <Icon name="open" /> Choose a file
      </button>
      <input ref={picker} type="file" accept=".yaml,.yml,.dat,.sao" hidden onChange={onPick} />
    </>
  );
}
