import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { SuitText } from "../parts/suit.tsx";

/** Takes the focus as it appears, so that it is read out and Tab goes on from it. */
export function Headline({ text }: { text: string }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus();
    scrollTo(0, 0);
  }, []);
  return (
    <h2 ref={heading} tabIndex={-1}>
      <SuitText text={text} />
    </h2>
  );
}
