import type { ComponentChildren, VNode } from "preact";

/** Where a part stands. Parts are drawn facing west (left), with the origin on the ground. */
export interface Placement {
  readonly x?: number;
  readonly y?: number;
  readonly scale?: number;
  /** Degrees clockwise. */
  readonly tilt?: number;
  /** Face east instead. */
  readonly flip?: boolean;
}

export interface Parent {
  readonly children?: ComponentChildren;
}

export function Place(props: Placement & Parent): VNode {
  const { x = 0, y = 0, scale = 1, tilt = 0, flip = false, children } = props;
  const across = flip ? -scale : scale;
  return (
    <g transform={`translate(${x} ${y}) rotate(${tilt}) scale(${across} ${scale})`}>{children}</g>
  );
}

interface LineProps {
  readonly d: string;
  readonly colour: string;
  readonly width?: number;
  readonly opacity?: number;
}

/** A round-ended stroke. A segment of no length (`M3 4h0`) makes a dot. */
export function Line({ d, colour, width = 1, opacity }: LineProps): VNode {
  return (
    <path
      d={d}
      fill="none"
      stroke={colour}
      stroke-width={width}
      stroke-linecap="round"
      stroke-linejoin="round"
      opacity={opacity}
    />
  );
}

interface LegProps extends Parent {
  readonly x: number;
  readonly y: number;
  /** Degrees forward of upright. The sign also picks the leg's half of the walking cycle. */
  readonly swing: number;
}

/** Hangs its children from a hip, about which the landscape's stylesheet swings them. */
export function Leg({ x, y, swing, children }: LegProps): VNode {
  return (
    <Place x={x} y={y}>
      <g class={swing > 0 ? "art-leg" : "art-leg art-leg-behind"} transform={`rotate(${swing})`}>
        {children}
      </g>
    </Place>
  );
}

export function Shadow({ reach }: { readonly reach: number }): VNode {
  return <ellipse rx={reach} ry={1.4 + reach / 30} opacity={0.15} />;
}

/** The frame of every small picture. */
export const SCENE = { width: 240, height: 160 } as const;

export interface Coloured extends Placement {
  readonly colour: string;
}

export type Silhouette = (props: Coloured) => VNode;

/** A part that is one shape, in one colour. */
export const silhouette =
  (d: string, opacity?: number): Silhouette =>
  ({ colour, ...at }) => (
    <Place {...at}>
      <path d={d} fill={colour} opacity={opacity} />
    </Place>
  );
