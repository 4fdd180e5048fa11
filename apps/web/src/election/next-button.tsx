import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** The only thing to press, so it takes the focus when it appears. */
export function NextButton({ label, onPress }: { label: string; onPress(): void }): VNode {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus({ preventScroll: true }), []);
  return (
    <button ref={button} type="button" class="button primary large" onClick={onPress}>
      {label}
    </button>
  );
}
