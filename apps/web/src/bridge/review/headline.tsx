import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Heading } from "../../ui/page/heading.tsx";
import { SuitText } from "../parts/suit.tsx";

export function Headline({ text }: { text: string }): VNode {
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, []);
  return (
    <Heading>
      <SuitText text={text} />
    </Heading>
  );
}
