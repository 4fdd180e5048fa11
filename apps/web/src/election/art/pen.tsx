import type { ComponentChildren, VNode } from "preact";
import { INK } from "./palette.ts";

/** Gives every shape inside a cartoon outline. */
export function Outlined({ children }: { readonly children: ComponentChildren }): VNode {
  return (
    <g stroke={INK} stroke-width={2.2} stroke-linecap="round" stroke-linejoin="round">
      {children}
    </g>
  );
}

interface SquareProps {
  readonly size: number;
  readonly children: ComponentChildren;
}

/** An outlined drawing, `size` units a side, that fills its parent. */
export function Square({ size, children }: SquareProps): VNode {
  return (
    <svg class="drawing" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      <Outlined>{children}</Outlined>
    </svg>
  );
}

interface LineProps {
  readonly d: string;
  readonly colour?: string;
  readonly width?: number;
}

/** A pen stroke. One of no length, such as `M5 5h0`, is a dot. */
export function Line({ d, colour = INK, width = 2 }: LineProps): VNode {
  return <path d={d} fill="none" stroke={colour} stroke-width={width} />;
}

/** A coloured stroke with an outline, which shows on light and dark alike. */
export function Tube({ d, colour, width }: Required<LineProps>): VNode {
  return (
    <>
      <Line d={d} width={width + 3.6} />
      <Line d={d} colour={colour} width={width} />
    </>
  );
}
