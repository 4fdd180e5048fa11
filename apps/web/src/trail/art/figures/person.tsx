import type { VNode } from "preact";
import { hue, shade } from "../palette.ts";
import { Leg, Line, type Parent, Place, type Placement, Shadow } from "../place.tsx";

export interface Costume {
  readonly top: string;
  /** Trousers, or the apron over a dress. */
  readonly bottom: string;
  readonly cut: "trousers" | "dress";
  readonly headwear: "hat" | "bonnet" | "braid";
  readonly headColour: string;
  readonly skin?: string;
  readonly isChild?: boolean;
}

export const FATHER: Costume = {
  top: hue.rust,
  bottom: hue.bark,
  cut: "trousers",
  headwear: "hat",
  headColour: hue.ink,
};
export const MOTHER: Costume = {
  top: hue.plum,
  bottom: hue.cream,
  cut: "dress",
  headwear: "bonnet",
  headColour: hue.gold,
};
export const SON: Costume = {
  ...FATHER,
  top: hue.cream,
  bottom: hue.denim,
  headColour: hue.tan,
  isChild: true,
};
export const DAUGHTER: Costume = { ...MOTHER, top: hue.pine, headColour: hue.rust, isChild: true };

const HEADWEAR: Record<Costume["headwear"], string> = {
  hat: "M-10-8.5q5 1 5.5-1l.8-4.5q4-1.5 8 0l.8 4.5q1 2 5 1Q0-4.5-10-8.5z",
  bonnet: "M-9-11.5q5-2 10-.5 7-1.5 7 4.5 0 3.5-3 5l2.5 4.5-8-2Q-1-8-9-9z",
  braid: "M-5-7q1-5 6-4.5T5.8-3L7 11 4.5 13 2-2Q1-7-5-7z",
};

/** Placed by the neck. */
export function Head({ who, ...at }: Placement & { readonly who: Costume }): VNode {
  const skin = who.skin ?? hue.skin;
  return (
    <Place scale={who.isChild ? 1.2 : 1} {...at}>
      <path d="M-1.5 3V-.2q-3 0-3.2-3L-6-4l1.3-2Q-4.5-10.5 0-10.5T5-5Q5-2 2.5-1v4z" fill={skin} />
      <path d="M1-9h4q1.5 5-1.8 7.5Q1-4 1-9z" fill={hue.bark} />
      <Line d="M-2.5-5.3h0" colour={hue.ink} width={1.2} />
      <path d={HEADWEAR[who.headwear]} fill={who.headColour} />
      {who.headwear === "bonnet" && (
        <Line d="M1-11.6Q3-5-1.5 1l-2 3m2-3 .5 3.5" colour={hue.cream} width={1.1} />
      )}
    </Place>
  );
}

/** The arm from the shoulder, and the hand at its end. */
const ARMS = {
  down: { sleeve: "M1-46l2 9-2 7", hand: "M.5-28h0" },
  reach: { sleeve: "M0-46l-5 8-9-2", hand: "M-16-40.5h0" },
  hold: { sleeve: "M0-46l-9 3-8-6", hand: "M-18.5-50.6h0" },
  raise: { sleeve: "M-1-46l-11-1-2-10", hand: "M-14.5-59.5h0" },
  folded: { sleeve: "M1-46l1 9-8-1", hand: "M-8-38.5h0" },
};

interface FigureProps extends Placement, Parent {
  readonly who: Costume;
  readonly arm?: "down" | "reach" | "hold" | "raise" | "folded";
}

/** A figure from the hips up, at the height it would have standing. */
export function Torso({ who, arm = "down", children, ...at }: FigureProps): VNode {
  return (
    <Place {...at}>
      <Head who={who} y={-52} />
      <path d="M-3-50.5h6q4 1 4 7l-2 15H-5l-1-15q0-6 3-7z" fill={who.top} />
      {who.cut === "trousers" && <Line d="M-2.5-49.5-3.5-30h8" colour={who.bottom} width={1.6} />}
      <Line d={ARMS[arm].hand} colour={who.skin ?? hue.skin} width={4} />
      <Line d={ARMS[arm].sleeve} colour={shade(who.top)} width={4.2} />
      {children}
    </Place>
  );
}

function Legs({ who, swing }: { readonly who: Costume; readonly swing: number }): VNode {
  return (
    <>
      {[-swing, swing].map((angle) => (
        <Leg key={angle} x={0} y={-29} swing={angle}>
          <path d="M-5-1H5L2.5 23h-5z" fill={angle < 0 ? shade(who.bottom) : who.bottom} />
          <path d="M-2.5 21h5v8.5h-9q0-2.5 4-3.5z" fill={hue.ink} />
        </Leg>
      ))}
    </>
  );
}

/** An adult is 66 tall. Children of the component are things held, in the same units. */
export function Person(props: FigureProps & { readonly walking?: boolean }): VNode {
  const { who, arm, walking = false, children, ...at } = props;
  return (
    <Place {...at}>
      <Place scale={who.isChild ? 0.68 : 1}>
        <Shadow reach={13} />
        <Legs who={who} swing={walking ? 14 : 5} />
        {who.cut === "dress" && (
          <>
            <path d="M-5-35H5q7 10 9 29Q0-2-13-6q2-19 8-29z" fill={who.top} />
            <path d="M-5-31h4L-3-10q-5 0-9.5-1.5Q-11-24-5-31z" fill={who.bottom} />
          </>
        )}
        <Torso who={who} arm={arm}>
          {children}
        </Torso>
      </Place>
    </Place>
  );
}
