import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface NextButtonProps {
  readonly label: string;
  /** The id of what a screen reader should read out with it. */
  readonly after?: string;
  onPress(): void;
}

/** The only thing to press, so it takes the focus when it appears. */
export function NextButton({ label, after, onPress }: NextButtonProps): VNode {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus({ preventScroll: true }), []);
  return (
    <button
      ref={button}
      type="button"
      class="button primary large"
      aria-describedby={after}
      onClick={onPress}
    >
      {label}
    </button>
  );
}
